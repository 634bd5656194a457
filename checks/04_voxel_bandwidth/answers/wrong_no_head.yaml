about: The volume is taken to start at a multiple of 16.
step: 2
kind: misaligned
line: "packs[i]"
edits:
  - replace: |-
      std::min(n, to_boundary / sizeof(Voxel))
    with: |-
      0 * to_boundary
