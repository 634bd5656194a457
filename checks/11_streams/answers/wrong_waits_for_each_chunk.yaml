about: The host waits inside the loop.
step: 3
kind: technique
says: "nothing can overlap"
edits:
  - replace: |-
      cudaMemcpyDeviceToHost, streams[slot]));
    with: |-
      cudaMemcpyDeviceToHost, streams[slot]));
      CUDA_CHECK(cudaStreamSynchronize(streams[slot]));
