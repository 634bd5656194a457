about: Every block does the tail, and updates are lost or repeated.
step: 2
kind: data-race
line: "voxel."
edits:
  - replace: |-
      if (tail_start + i < n) add_to_voxel(voxels[tail_start + i], amount);
    with: |-
      if (tail_start + threadIdx.x < n) add_to_voxel(voxels[tail_start + threadIdx.x], amount);
