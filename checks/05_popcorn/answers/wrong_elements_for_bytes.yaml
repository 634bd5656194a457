about: Only a quarter of the counts are cleared.
step: 1
kind: unset-memory
edits:
  - replace: |-
      0, pixels * sizeof *hits)
    with: |-
      0, pixels)
