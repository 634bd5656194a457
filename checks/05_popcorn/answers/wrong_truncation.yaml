about: A cast stands in for floor.
step: 1
kind: wrong-output
says: "floorf"
edits:
  - replace: |-
      floorf(0.5F * canvas.width
    with: |-
      (0.5F * canvas.width
  - replace: |-
      floorf(0.5F * canvas.height
    with: |-
      (0.5F * canvas.height
