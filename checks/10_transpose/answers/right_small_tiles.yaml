about: Padding of 3, and a fast tile of 32 by 32 with four elements a thread.
edits:
  - replace: |-
      launch_tiled<1>
    with: |-
      launch_tiled<3>
  - replace: |-
      large_side = 64
    with: |-
      large_side = 32
  - replace: |-
      (count + per_block - 1) / per_block
    with: |-
      count / per_block + 1
