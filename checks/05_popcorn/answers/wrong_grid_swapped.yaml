about: The grid has the height in x and the width in y.
step: 2
kind: wrong-output
edits:
  - replace: |-
      count_2d<<<grid, block>>>
    with: |-
      count_2d<<<dim3(grid.y, grid.x), block>>>
