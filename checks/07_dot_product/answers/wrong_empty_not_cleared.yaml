about: It returns for n = 0 before it has cleared the result.
step: 2
kind: wrong-output
says: "return early"
edits:
  - replace: |-
      CUDA_CHECK(cudaMemset(result, 0, sizeof(double)));
        if (n == 0) return;
    with: |-
      if (n == 0) return;
      CUDA_CHECK(cudaMemset(result, 0, sizeof(double)));
