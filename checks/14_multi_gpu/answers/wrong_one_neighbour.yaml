about: A part waits only for its left neighbour.
step: 4
kind: stream-race
edits:
  - replace: |-
      CUDA_CHECK(cudaStreamWaitEvent(parts[k - 1].stream, sent[k]));
    with: ""
