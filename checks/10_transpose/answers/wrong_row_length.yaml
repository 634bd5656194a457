about: The rows of the output are given the length of those of the input.
step: 1
kind: out-of-bounds
line: "out[at(column"
edits:
  - replace: |-
      out[at(column, row, rows)]
    with: |-
      out[at(column, row, columns)]
