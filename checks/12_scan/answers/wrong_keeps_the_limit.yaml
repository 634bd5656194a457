about: Elements equal to the limit are counted.
step: 5
kind: wrong-output
says: "not those equal"
edits:
  - replace: |-
      kept += value > limit
    with: |-
      kept += value >= limit
