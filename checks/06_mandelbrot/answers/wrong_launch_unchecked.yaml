about: Launches past the pending limit fail unseen.
step: 3
kind: launch-limit
edits:
  - replace: |-
      if (cudaGetLastError() != cudaSuccess) count = &launches->failed;
    with: ""
