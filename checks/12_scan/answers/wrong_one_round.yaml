about: The look-back stops after 32 tiles, even if it has found no running sum.
step: 4
kind: wrong-output
edits:
  - replace: |-
      running == 0; other -= warp_size
    with: |-
      other == tile - 1 - lane(); other -= warp_size
