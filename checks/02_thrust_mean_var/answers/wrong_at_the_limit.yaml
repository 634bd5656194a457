about: A value exactly on the limit counts as high.
step: 3
kind: wrong-output
says: "exactly one standard deviation"
edits:
  - replace: |-
      x > limit
    with: |-
      x >= limit
