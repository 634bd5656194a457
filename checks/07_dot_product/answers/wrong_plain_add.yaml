about: Blocks add to the result without an atomic.
step: 2
kind: data-race
line: "*result += sum"
edits:
  - replace: |-
      if (threadIdx.x == 0) atomicAdd(result, sum);
    with: |-
      if (threadIdx.x == 0) *result += sum;
