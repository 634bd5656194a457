about: The limit is set high, whatever the need.
step: 4
kind: technique
says: "costs memory"
edits:
  - replace: |-
      std::max(default_limit, most_launches(frame, subdivision))
    with: |-
      64 * default_limit
