about: One filled tile has the dwell of the next band.
step: 5
kind: wrong-output
edits:
  - replace: |-
      fill_tile(tile, dwell, store);
    with: |-
      fill_tile(tile, dwell + (blockIdx.x == gridDim.x - 1 && blockIdx.y == gridDim.y - 1), store);
