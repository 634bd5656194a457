about: The weights are in a __device__ array.
step: 2
kind: technique
says: "__constant__"
edits:
  - replace: |-
      __constant__ float
    with: |-
      __device__ float
