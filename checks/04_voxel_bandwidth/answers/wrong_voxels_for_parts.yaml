about: The count is of voxels, so half the parts are left out.
step: 1
kind: wrong-output
edits:
  - replace: |-
      count = 2 * n;
    with: |-
      count = n;
