about: Only the lanes that add make the shuffle.
step: 1
kind: warp-mask
line: "__shfl_up_sync"
edits:
  - replace: |-
      const T below = __shfl_up_sync(all_lanes, value, distance);
          if (lane() >= distance) value += below;
    with: |-
      if (lane() >= distance) value += __shfl_up_sync(all_lanes, value, distance);
