about: Step 2 runs the kernel of step 1.
step: 2
kind: technique
says: "both ran flag_kernel"
edits:
  - replace: |-
      templated_kernel<true><<<blocks, threads_per_block>>>(in, out, n, repeats)
    with: |-
      flag_kernel<<<blocks, threads_per_block>>>(in, out, n, repeats, true)
  - replace: |-
      templated_kernel<false><<<blocks, threads_per_block>>>(in, out, n, repeats)
    with: |-
      flag_kernel<<<blocks, threads_per_block>>>(in, out, n, repeats, false)
