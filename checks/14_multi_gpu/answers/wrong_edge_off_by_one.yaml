about: The cell before the edge is sent.
step: 3
kind: wrong-output
says: "halos"
edits:
  - replace: |-
      right.device, left.now + left.size,
    with: |-
      right.device, left.now + left.size - 1,
