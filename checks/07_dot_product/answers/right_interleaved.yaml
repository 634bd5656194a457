about: A tree of neighbouring pairs, butterfly shuffles, and a grid with an upper limit.
edits:
  - replace: |-
      for (int half = block_size / 2; half > 0; half /= 2) {
    with: |-
      for (int half = 1; half < block_size; half *= 2) {
  - replace: |-
      if (t < half)
    with: |-
      if (t % (2 * half) == 0)
  - replace: |-
      __shfl_down_sync
    with: |-
      __shfl_xor_sync
  - replace: |-
      add_up(fast_kernel, elements_per_thread * block_size, a, b, n, result);
    with: |-
      cudaMemsetAsync(result, 0, sizeof *result);
      const std::size_t most = 4 * elements_per_thread * 4;
      const std::size_t blocks = n / block_size + 1;
      fast_kernel<<<blocks < most ? blocks : most, block_size>>>(a, b, n, result);
