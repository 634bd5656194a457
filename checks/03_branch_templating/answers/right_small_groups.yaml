about: Groups of 128 that count without atomics, and __cosf for the later cosines.
edits:
  - replace: |-
      group_size = 512
    with: |-
      group_size = 128
  - replace: |-
      __shared__ int sines;
        __shared__ int cosines;
        if (threadIdx.x == 0) sines = cosines = 0;
        __syncthreads();  // nobody counts before the counters are cleared

        // Sines fill the list from the front, and cosines from the back. atomicAdd returns the old count,
        // so no two threads get the same slot. Threads past the end join in, so that every slot is set.
        const std::size_t mine = thread_index();
        const bool is_sine = mine < n && use_sine[mine];
        const int slot = is_sine ? atomicAdd(&sines, 1) : group_size - 1 - atomicAdd(&cosines, 1);
    with: |-
      __shared__ bool flags[group_size];
      const std::size_t mine = thread_index();
      const bool is_sine = mine < n && use_sine[mine];
      flags[threadIdx.x] = is_sine;
      __syncthreads();
      int alike = 0;
      for (unsigned t = 0; t < threadIdx.x; ++t) alike += flags[t] == is_sine;
      const int slot = is_sine ? alike : group_size - 1 - alike;
  - replace: |-
      : small_cosine(x);
    with: |-
      : __cosf(x);
  - replace: |-
      values_per_thread = 4
    with: |-
      values_per_thread = 1
