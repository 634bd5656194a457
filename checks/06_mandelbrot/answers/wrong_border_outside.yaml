about: The bottom row is taken from just outside the region.
step: 2
kind: wrong-output
says: "none outside"
edits:
  - replace: |-
      j < 0 ? r.height - 1
    with: |-
      j < 0 ? r.height
