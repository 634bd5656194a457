title: Scans, look-back and compaction
file: scan.cu
steps:
  - name: a warp
    task: in scan_warps, scan each run of 32 elements with __shfl_up_sync.
    points: 2
    hints:
      - |
        One thread takes one element, so a warp takes one run. Follow lanes 1 and 6 through the
        lesson's picture: in which rounds do they add?
      - |
        The shuffle stands outside the `if`, and only the addition inside. A thread past the end
        brings 0 and takes part, but stores nothing.
      - |
        for (int d = 1; d < 32; d *= 2) {
          unsigned below = __shfl_up_sync(0xffffffff, value, d);
          if (threadIdx.x % 32 >= d) value += below;
        }
  - name: a block
    task: in scan_blocks, add to each warp's scan the totals of the earlier warps of its block.
    points: 2
    hints:
      - |
        A block of 256 threads has 8 warps, so 8 words of shared memory are enough. Which lane
        knows the total of its warp?
      - |
        Lane 31 stores its result, and all threads wait at a barrier. There are at most 7 earlier
        warps, so each thread can simply loop over them.
      - |
        if (lane == 31) totals[warp] = sum;
        __syncthreads();
        for (int earlier = 0; earlier < warp; ++earlier) sum += totals[earlier];
  - name: the grid
    task: in scan_grid, scan the blocks, scan their totals, and add those back.
    points: 3
    hints:
      - |
        After step 2, the last thread of a block holds the block's total, even if it is a spare
        thread. Once those totals are scanned, which one does block 5 need?
      - |
        Write a host function scan(in, out, n, totals) that calls itself on the totals, in place,
        until one block is enough. The next level's totals go behind this level's.
      - |
        blocks_kernel<<<blocks, 256>>>(in, out, n, totals);
        if (blocks == 1) return;
        scan(totals, totals, blocks, totals + blocks);
        Then a kernel does: if (i < n && blockIdx.x > 0) out[i] += totals[blockIdx.x - 1];
  - name: one pass
    task: in scan_one_pass, let each block take a tile by ticket, and look back for the sum before it.
    points: 2
    hints:
      - |
        Start from the kernel of step 2, with the ticket in place of blockIdx.x. Let workspace[0] be
        the counter, and workspace[1 + tile] the status. Clear them all with cudaMemset.
      - |
        One thread draws the ticket, and passes it on through shared memory and a barrier. The
        thread that holds the block's total looks back, and passes its result on in the same way.
        The flags are Word{1} << 62 and Word{1} << 63.
      - |
        atomicExch(&status[tile], own_flag | total);
        Word before = 0;
        for (int other = tile - 1; other >= 0; --other) {
          Word word = 0;
          while (word == 0) word = atomicAdd(&status[other], 0);
          before += word & (own_flag - 1);
          if (word & running_flag) break;
        }
        atomicExch(&status[tile], running_flag | (before + total));
  - name: compaction
    task: in compact, scan the 1s and 0s of the kept elements, and write each to its place.
    points: 1
    hints:
      - |
        It is step 4 with another input and another last line. What do you scan, and what do you
        store where?
      - |
        Scan value > limit. That sum includes the element itself, so its place is one less. Keep
        the sum of the earlier tiles in 64 bits, since the count may pass 2^32.
      - |
        if (keep) out[before_tile + in_block - 1] = value;
        On the host, copy back the status of the last tile, and take its flags off.
        For speed, __popc(__ballot_sync(0xffffffff, keep) & ((1u << lane) - 1)) scans a row at once.
