about: A thread for each element of a 64 by 64 tile.
step: 4
kind: launch-failed
line: "fast_kernel<<<"
edits:
  - replace: |-
      block_rows = 8
    with: |-
      block_rows = 64
