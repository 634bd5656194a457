about: The limit on pending launches stays at 2048.
step: 4
kind: launch-limit
says: "may be needed"
edits:
  - replace: |-
      std::max(default_limit, most_launches(frame, subdivision))
    with: |-
      default_limit
