about: The depth is compared without the + 1.
step: 3
kind: technique
says: "should launch"
edits:
  - replace: |-
      depth + 1 < rule.max_depth
    with: |-
      depth < rule.max_depth
