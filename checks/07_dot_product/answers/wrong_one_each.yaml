about: Step 4 still launches a thread for each element.
step: 4
kind: technique
says: "threads for"
edits:
  - replace: |-
      add_up(fast_kernel, elements_per_thread * block_size,
    with: |-
      add_up(fast_kernel, block_size + 0 * elements_per_thread,
