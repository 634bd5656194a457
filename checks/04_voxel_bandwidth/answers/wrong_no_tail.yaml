about: The voxels after the last pack are left out.
step: 2
kind: wrong-output
edits:
  - replace: |-
      if (tail_start + i < n) add_to_voxel(voxels[tail_start + i], amount);
    with: ""
