about: The parts of each run are loaded one by one.
step: 4
kind: technique
says: "float4 at a time"
edits:
  - replace: |-
      const float4 run =
    with: |-
      const float4& run =
