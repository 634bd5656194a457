about: A tree of neighbouring pairs, butterfly shuffles, and a grid of a fixed size.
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
      fast_kernel<<<elements_per_thread * 4, block_size>>>(a, b, n, result);
