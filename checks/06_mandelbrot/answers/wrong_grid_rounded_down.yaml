about: The grid stops short of the right and bottom edges.
step: 1
kind: wrong-output
says: "rounded up"
edits:
  - replace: |-
      grid_to_cover(frame.width, frame.height, block.x, block.y)
    with: |-
      dim3(frame.width / block.x, frame.height / block.y)
