about: The last device stays current.
step: 1
kind: wrong-device
says: "after it"
edits:
  - replace: |-
      const OnDevice asked(device);
    with: |-
      CUDA_CHECK(cudaSetDevice(device));
