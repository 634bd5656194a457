about: Block 0 clears the result, while others may be adding to it.
step: 2
kind: data-race
edits:
  - replace: |-
      CUDA_CHECK(cudaMemset(result, 0, sizeof(double)));
        if (n == 0) return;
    with: |-
      if (n == 0) return CUDA_CHECK(cudaMemset(result, 0, sizeof(double)));
  - replace: |-
      if (threadIdx.x == 0) atomicAdd(result, sum);
    with: |-
      if (threadIdx.x == 0 && blockIdx.x == 0) *result = 0;
      if (threadIdx.x == 0) atomicAdd(result, sum);
