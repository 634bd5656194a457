about: The last five rounds trust the warp to stay in step.
step: 1
kind: data-race
line: "slots[t] +="
edits:
  - replace: |-
      __syncthreads();  // this round
    with: |-
      if (half > 16) __syncthreads();  // this round
  - replace: |-
      return slots[0];
    with: |-
      return slots[t];
