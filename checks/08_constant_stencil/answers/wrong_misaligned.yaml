about: The window starts one float late, off a multiple of 16 bytes.
step: 4
kind: misaligned
line: "packs[p]"
edits:
  - replace: |-
      (in + first - radius)
    with: |-
      (in + first - radius + 1)
