about: Tiles of 16 by 16, and blocks of 16 by 16 in step 1.
edits:
  - replace: |-
      tile_side = 32
    with: |-
      tile_side = 16
  - replace: |-
      plain_kernel, 32, dim3(32, 32)
    with: |-
      plain_kernel, 16, dim3(16, 16)
