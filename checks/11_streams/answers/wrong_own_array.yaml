about: The whole array is put on the device, so no chunk has to wait for a slot.
step: 4
kind: technique
says: "`work`"
edits:
  - replace: |-
      cudaStream_t upload, compute, download;
    with: |-
      DeviceBuffer<double> whole(n);
      cudaStream_t upload, compute, download;
  - replace: |-
      double* values = work + slot * chunk;

          // The slot's
    with: |-
      double* values = whole.data() + first;
      // The slot's
  - replace: |-
      CUDA_CHECK(cudaStreamWaitEvent(upload, emptied[slot]));
    with: ""
