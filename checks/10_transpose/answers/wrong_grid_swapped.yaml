about: The grid has the rows in x and the columns in y.
step: 1
kind: wrong-output
says: "never written"
edits:
  - replace: |-
      plain_kernel<<<grid,
    with: |-
      plain_kernel<<<dim3(grid.y, grid.x),
