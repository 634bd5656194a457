about: The streams are destroyed, which does not wait for them.
step: 3
kind: not-waited
edits:
  - replace: |-
      CUDA_CHECK(cudaStreamSynchronize(stream));
    with: ""
