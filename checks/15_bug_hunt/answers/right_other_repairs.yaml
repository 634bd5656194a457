about: The mirror reads backwards, the sort reads global memory, and the host waits for the copy.
edits:
  - replace: |-
      out[y * width + (width - 1 - x)] = in[pixel];
    with: |-
      out[pixel] = in[(y + 1) * width - x - 1];
  - replace: |-
      __syncthreads();
    with: ""
  - replace: |-
      const int value = group[other];
    with: |-
      const int value = in[first + other];
  - replace: |-
      cudaStreamWaitEvent(compute, arrived)
    with: |-
      cudaStreamSynchronize(upload)
