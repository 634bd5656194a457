about: The totals of the warps are read before all are written.
step: 2
kind: data-race
line: "totals["
edits:
  - replace: |-
      __syncthreads();  // all totals are written before any is read
    with: ""
