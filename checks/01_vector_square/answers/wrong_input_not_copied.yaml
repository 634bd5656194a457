about: The kernel reads memory that nothing wrote.
step: 3
kind: unset-memory
line: "if (i < n) out[i]"
edits:
  - replace: |-
      CUDA_CHECK(cudaMemcpy(device_in, in, bytes, cudaMemcpyHostToDevice));
    with: ""
