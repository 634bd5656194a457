about: The bytes are counted in 32 bits.
step: 3
kind: wrong-output
says: "32 bits"
edits:
  - replace: |-
      const double bytes = 2.0 * sizeof(Voxel)
    with: |-
      const unsigned bytes = 2 * sizeof(Voxel)
