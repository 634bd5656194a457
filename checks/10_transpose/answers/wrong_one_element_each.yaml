about: Step 4 calls step 3.
step: 4
kind: technique
says: "a quarter"
edits:
  - replace: |-
      fast_kernel<<<grid, dim3(large_side, block_rows)>>>(in, out, rows, columns);
    with: |-
      launch_tiled<1>(in, out, rows, columns);
