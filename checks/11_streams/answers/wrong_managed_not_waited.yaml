about: The host reads managed memory while the kernel runs.
step: 2
kind: not-waited
edits:
  - replace: |-
      CUDA_CHECK(cudaDeviceSynchronize());
    with: ""
