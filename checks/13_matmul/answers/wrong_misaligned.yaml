about: Rows of any length are loaded as float4.
step: 4
kind: misaligned
line: "reinterpret_cast<const float4*>(address"
edits:
  - replace: |-
      columns % 4 == 0 && row < rows && column < columns
    with: |-
      row < rows && column + 3 < columns
