about: Only 17 bytes of the weights are copied.
step: 2
kind: wrong-output
says: "weights copied"
edits:
  - replace: |-
      sizeof weights.weight)
    with: |-
      taps)
