about: Bytes above 127 become negative.
step: 1
kind: out-of-bounds
line: "signed char"
edits:
  - replace: |-
      &bins[bytes[i]]
    with: |-
      &bins[static_cast<signed char>(bytes[i])]
