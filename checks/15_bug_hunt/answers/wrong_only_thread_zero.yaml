about: Only the first lane of the first warp of a block is mended.
step: 5
kind: wrong-output
edits:
  - replace: |-
      threadIdx.x % 32 == 0
    with: |-
      threadIdx.x == 0
