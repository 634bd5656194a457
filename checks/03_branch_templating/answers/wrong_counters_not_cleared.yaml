about: Shared memory is taken to start at 0.
step: 4
kind: unset-memory
line: "atomicAdd"
edits:
  - replace: |-
      if (threadIdx.x == 0) sines = cosines = 0;
    with: ""
