about: The stride is one block, so blocks repeat each other.
step: 2
kind: technique
says: "stride"
edits:
  - replace: |-
      std::size_t{gridDim.x} * blockDim.x;
    with: |-
      blockDim.x;
