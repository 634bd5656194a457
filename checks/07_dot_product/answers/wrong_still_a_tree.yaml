about: Step 3 runs the kernel of step 2.
step: 3
kind: technique
says: "shuffle"
edits:
  - replace: |-
      add_up(shuffled_kernel,
    with: |-
      add_up(atomic_kernel,
