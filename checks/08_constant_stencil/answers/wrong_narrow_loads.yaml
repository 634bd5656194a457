about: The parts of each pack are loaded one by one.
step: 4
kind: technique
says: "not 16"
edits:
  - replace: |-
      const float4 pack =
    with: |-
      const float4& pack =
