about: The caller's arrays stay pinned.
step: 1
kind: leak
edits:
  - replace: |-
      CUDA_CHECK(cudaHostUnregister(input));
    with: ""
  - replace: |-
      CUDA_CHECK(cudaHostUnregister(out));
    with: ""
