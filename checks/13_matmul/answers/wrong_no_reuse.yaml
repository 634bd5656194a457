about: The patch is summed straight from shared memory.
step: 3
kind: technique
says: "shared accesses"
edits:
  - replace: |-
      from_b[i] = b_tile[p][x + i * threads_side];
            }
            add_products(sums, from_a, from_b);
    with: |-
      for (int j = 0; j < patch_side; ++j) sums[i][j] += from_a[i] * b_tile[p][x + 16 * j];
            }
