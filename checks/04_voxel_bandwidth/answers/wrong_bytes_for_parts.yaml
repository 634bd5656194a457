about: The count is of bytes.
step: 1
kind: out-of-bounds
line: "parts[i] += amount"
edits:
  - replace: |-
      count = 2 * n;
    with: |-
      count = n * sizeof(Voxel);
