about: Step 4 calls step 3.
step: 4
kind: technique
says: "passes"
edits:
  - replace: |-
      one_pass_kernel<<<tiles, block_size>>>(in, out, n, workspace);
    with: |-
      if (tiles > 0) scan_grid(in, out, n, workspace);
