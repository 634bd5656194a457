about: The counts are taken to start at zero.
step: 1
kind: unset-memory
line: "atomicAdd(&hits[pixel], 1U)"
edits:
  - replace: |-
      CUDA_CHECK(cudaMemset(hits, 0, pixels * sizeof *hits));
    with: ""
