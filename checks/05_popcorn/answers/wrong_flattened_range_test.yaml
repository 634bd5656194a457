about: The range test is made on the index, so points wrap into the next row.
step: 1
kind: wrong-output
says: "its own range"
edits:
  - replace: |-
      column < width && row < height ?
    with: |-
      row * width + column < width * height ?
