title: Atomics, private bins and banks
file: histogram.cu
steps:
  - name: global atomics
    task: in histogram_global, clear the bins, and add 1 to the bin of each byte with an atomic.
    points: 2
    hints:
      - |
        The byte is the index of its bin. Many threads may hold the same byte at the same moment.
      - |
        Clear the bins from the host, even when n is 0. cudaMemset counts in bytes, and a bin has 8.
      - |
        On the host:    CUDA_CHECK(cudaMemset(bins, 0, bin_count * sizeof(Count)));
        In the kernel:  for (std::size_t i = first; i < n; i += stride) atomicAdd(&bins[bytes[i]], 1);
  - name: private bins
    task: in histogram_private, let each block count in shared memory, and hand its bins in at the end.
    points: 4
    hints:
      - |
        The loop of step 1 stays, but counts in a __shared__ array. What must happen before it, and
        what after? Where could a fast thread overtake a slow one?
      - |
        Clear, barrier, count, barrier, hand in. Both the counting and the handing in need atomics.
        The real bins still have to be cleared by the host.
      - |
        __shared__ unsigned own[bin_count];
        for (int bin = threadIdx.x; bin < bin_count; bin += blockDim.x) own[bin] = 0;
        The same loop hands in, with atomicAdd(&bins[bin], own[bin]).
  - name: 16 bytes at a time
    task: in histogram_wide, load the bytes as uint4s, and count the head and the tail one by one.
    points: 2
    hints:
      - |
        Split the bytes into a head, whole packs and a tail, as in exercise 04. The grid-stride
        loop now runs over the packs.
      - |
        The head is the bytes up to the next multiple of 16, but no more than n. Thread t of the
        whole grid counts byte t of the head and byte t of the tail, if there are such bytes.
      - |
        const uint4 pack = packs[i];
        const unsigned words[] = {pack.x, pack.y, pack.z, pack.w};
        for (unsigned word : words) {
          for (int shift = 0; shift < 32; shift += 8) atomicAdd(&own[(word >> shift) & 0xff], 1);
        }
  - name: a column for each lane
    task: in histogram_fast, give each lane of a warp its own counters, all in one bank.
    points: 2
    hints:
      - |
        The private bins become a table with two indices, the value and the lane. Which must come
        last, so that the bank depends on the lane alone?
      - |
        Clear all 256 × 32 counters. Counting still needs atomics, because lane 5 of every warp
        uses column 5. To hand in, one thread adds up a row and makes one atomic.
      - |
        __shared__ unsigned table[bin_count][32];
        atomicAdd(&table[value][threadIdx.x % 32], 1);
        and to hand in, for each of the thread's bins:
        for (int k = 0; k < 32; ++k) total += table[bin][(threadIdx.x + k) % 32];
