// Reductions over a group of lanes. Every lane gets the result.
#pragma once

#include <cooperative_groups/scan.h>

namespace cooperative_groups {

template <typename T, typename Operator>
CUEMU_DEVICE T reduce(const coalesced_group& group, T value, Operator combine) {
  return group.shfl(cooperative_groups::inclusive_scan(group, value, combine), group.size() - 1);
}

template <unsigned Size, typename Parent, typename T, typename Operator>
CUEMU_DEVICE T reduce(const thread_block_tile<Size, Parent>& tile, T value, Operator combine) {
  for (unsigned bit = Size / 2; bit > 0; bit /= 2)
    value = combine(value, tile.shfl_xor(value, bit));
  return value;
}

}  // namespace cooperative_groups
