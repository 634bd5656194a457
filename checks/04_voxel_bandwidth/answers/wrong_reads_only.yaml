about: Only the bytes read are counted.
step: 3
kind: wrong-output
says: "read and written"
edits:
  - replace: |-
      2.0 * sizeof(Voxel)
    with: |-
      1.0 * sizeof(Voxel)
