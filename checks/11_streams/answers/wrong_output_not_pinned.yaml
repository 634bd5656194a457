about: Only the input is pinned.
step: 1
kind: technique
says: "pageable"
line: "cudaMemcpyDeviceToHost"
edits:
  - replace: |-
      CUDA_CHECK(cudaHostRegister(out, values.bytes(), cudaHostRegisterDefault));
    with: ""
  - replace: |-
      CUDA_CHECK(cudaHostUnregister(out));
    with: ""
