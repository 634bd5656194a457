about: The given launch shape is ignored.
step: 2
kind: technique
says: "asked for"
line: "square_in_strides<<<"
edits:
  - replace: |-
      square_in_strides<<<blocks, threads>>>
    with: |-
      square_in_strides<<<64, 256>>>
