about: An unaligned volume gets the narrow kernel.
step: 2
kind: technique
says: "2 bytes, not 16"
edits:
  - replace: |-
      const std::size_t to_boundary
    with: |-
      if (past_boundary != 0) return sweep_narrow(voxels, n, amount);
      const std::size_t to_boundary
