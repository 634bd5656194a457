about: Only one of the two arrays has 0 beyond the ends.
step: 3
kind: unset-memory
line: "next[i] ="
edits:
  - replace: |-
      CUDA_CHECK(cudaMemsetAsync(part.next + cell, 0, sizeof(float), part.stream));
    with: ""
