about: The bytes are taken to start at a multiple of 16.
step: 3
kind: misaligned
line: "packs[i]"
edits:
  - replace: |-
      to_boundary < n ? to_boundary : n
    with: |-
      0 * to_boundary
