about: Only threads past both edges leave.
step: 1
kind: out-of-bounds
line: "plain_dwell(point_at"
edits:
  - replace: |-
      x >= frame.width || y >= frame.height
    with: |-
      x >= frame.width && y >= frame.height
