about: The list is built, and then not used.
step: 4
kind: technique
says: "50% of their threads"
edits:
  - replace: |-
      order[threadIdx.x];
    with: |-
      mine;
