about: The shuffle and the second stream are taken out.
edits:
  - replace: |-
      int previous = __shfl_up_sync(0xffffffff, mine, 1);
    with: |-
      int previous = 0;
  - replace: |-
      if (threadIdx.x % 32 == 0) previous = i == 0 ? 0 : in[i - 1];
    with: |-
      if (i > 0) previous = in[i - 1];
  - replace: |-
      cudaMemcpyHostToDevice, upload)
    with: |-
      cudaMemcpyHostToDevice, compute)
