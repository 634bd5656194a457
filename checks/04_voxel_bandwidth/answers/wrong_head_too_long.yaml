about: The head may be longer than a tiny volume.
step: 2
kind: out-of-bounds
edits:
  - replace: |-
      std::min(n, to_boundary / sizeof(Voxel))
    with: |-
      to_boundary / sizeof(Voxel)
