about: A copy in does not wait for its slot.
step: 4
kind: stream-race
edits:
  - replace: |-
      CUDA_CHECK(cudaStreamWaitEvent(upload, emptied[slot]));
    with: ""
