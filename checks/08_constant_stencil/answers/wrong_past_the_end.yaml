about: Reads are kept from the start of the array, but not from its end.
step: 1
kind: out-of-bounds
line: "return in["
edits:
  - replace: |-
      i >= n ? n - 1 : i]
    with: |-
      i]
