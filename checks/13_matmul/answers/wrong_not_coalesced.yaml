about: x is the row, so a warp reads down a column of a.
step: 1
kind: technique
says: "not coalesced"
edits:
  - replace: |-
      column = blockIdx.x * blockDim.x + threadIdx.x;
    with: |-
      column = blockIdx.x * blockDim.x + threadIdx.y;
  - replace: |-
      row = blockIdx.y * blockDim.y + threadIdx.y;
    with: |-
      row = blockIdx.y * blockDim.y + threadIdx.x;
