about: A single block loops over everything, so no sums of blocks are combined.
step: 4
kind: technique
says: "one block"
edits:
  - replace: |-
      add_up(fast_kernel, elements_per_thread * block_size,
    with: |-
      add_up(fast_kernel, n + elements_per_thread,
