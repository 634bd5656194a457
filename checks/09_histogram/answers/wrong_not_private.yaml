about: Step 2 runs the kernel of step 1.
step: 2
kind: technique
says: "shared memory"
edits:
  - replace: |-
      count_with(private_kernel,
    with: |-
      count_with(global_kernel,
