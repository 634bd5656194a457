about: One array is never freed.
step: 3
kind: leak
line: "cudaMalloc(&device_out"
edits:
  - replace: |-
      CUDA_CHECK(cudaFree(device_out));
    with: ""
