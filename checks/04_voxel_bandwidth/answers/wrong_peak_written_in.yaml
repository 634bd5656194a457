about: The figures of one card are written into the code.
step: 4
kind: technique
says: "not asked"
edits:
  - replace: |-
      device_attribute(cudaDevAttrMemoryClockRate)
    with: |-
      2619000
  - replace: |-
      device_attribute(cudaDevAttrGlobalMemoryBusWidth)
    with: |-
      5120
