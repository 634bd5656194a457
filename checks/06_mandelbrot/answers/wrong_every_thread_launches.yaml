about: Several threads of a block launch the child.
step: 3
kind: technique
edits:
  - replace: |-
      if (threadIdx.x != 0) return;
    with: |-
      if (threadIdx.x > 1) return;
