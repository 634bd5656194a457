about: Each thread takes two adjacent elements, one at a time.
step: 4
kind: technique
says: "neighbouring"
edits:
  - replace: |-
      * 2 + threadIdx.x;
    with: |-
      * 2 + threadIdx.x * 2;
  - replace: |-
      first + blockDim.x;
    with: |-
      first + 1;
