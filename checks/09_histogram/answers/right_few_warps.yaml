about: Blocks of 64 threads, a plain sum of each row, and empty bins left out.
edits:
  - replace: |-
      block_size = 512
    with: |-
      block_size = 64
  - replace: |-
      (lane + k) % lanes
    with: |-
      k
  - replace: |-
      atomicAdd(&bins[bin], total);
    with: |-
      if (total > 0) atomicAdd(&bins[bin], total);
