about: The list is read before it is complete.
step: 4
kind: data-race
line: "order["
edits:
  - replace: |-
      __syncthreads();  // nobody reads the list before it is complete
    with: ""
