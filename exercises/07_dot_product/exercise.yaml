title: Shared memory, barriers and shuffles
file: dot.cu
steps:
  - name: a tree in shared memory
    task: in dot_tiles, let each block add the products of its tile in a tree, and write one sum.
    points: 4
    hints:
      - |
        The kernel has three parts: every thread fills its slot, the block halves the slots round
        by round, and one thread writes slot 0. Follow thread 1 through the lesson's picture.
      - |
        A spare thread stores 0 and carries on. Let `half` run from 128 down to 1. In each round
        only threads below `half` add, but all of them wait at the barrier.
      - |
        slots[t] = i < n ? a[i] * b[i] : 0.0;
        __syncthreads();
        for (int half = tile_size / 2; half > 0; half /= 2) {
          if (t < half) slots[t] += slots[t + half];
          __syncthreads();
        }
  - name: one atomic a block
    task: in dot_atomic, clear the result, and let one thread of each block add the block's sum to it.
    points: 2
    hints:
      - |
        Only the last line of the kernel changes. Move the tree into a __device__ function, and
        both kernels can call it.
      - |
        The host clears the result before the launch. It must do so when n is 0 too, though there
        is nothing to launch then.
      - |
        In the kernel:  if (threadIdx.x == 0) atomicAdd(result, slots[0]);
        On the host:    CUDA_CHECK(cudaMemset(result, 0, sizeof(double)));
  - name: shuffles
    task: in dot_shuffled, add within each warp with __shfl_down_sync, and then add the warps' sums.
    points: 3
    hints:
      - |
        Write a function warp_sum(value) first. It is the loop of step 1, with a shuffle in place
        of slots[t + half], and with no `if` and no barrier.
      - |
        The lane is threadIdx.x % 32, and the warp is threadIdx.x / 32. Lane 0 of each warp stores
        its sum. After the barrier, warp 0 calls warp_sum again: all 32 of its lanes, though only
        8 of them have a sum to bring.
      - |
        for (int half = 16; half > 0; half /= 2) value += __shfl_down_sync(0xffffffff, value, half);
        and after the barrier:
        if (warp == 0) value = warp_sum(lane < 8 ? warp_sums[lane] : 0.0);
  - name: more work for each thread
    task: in dot_fast, let each thread add up several products before the block adds up its threads.
    points: 1
    hints:
      - |
        Everything after the thread's product stays as it is in step 3. What did exercise 01 use
        when there were fewer threads than elements?
      - |
        Keep a local sum, and add to it in a grid-stride loop. The shuffles come after the loop,
        where all lanes are together again.
      - |
        double sum = 0.0;
        for (std::size_t i = first; i < n; i += stride) sum += a[i] * b[i];
        Launch (n + 2047) / 2048 blocks of 256.
