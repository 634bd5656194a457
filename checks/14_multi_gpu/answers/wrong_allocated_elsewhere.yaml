about: All parts are allocated on the current device.
step: 2
kind: wrong-device
edits:
  - replace: |-
      const OnDevice owner(part.device);
    with: ""
  - replace: |-
      CUDA_CHECK(cudaStreamCreate(&part.stream));
    with: |-
      const OnDevice owner(part.device);
      CUDA_CHECK(cudaStreamCreate(&part.stream));
