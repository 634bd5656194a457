// Scans over a group of lanes, and the operators that go with them.
#pragma once

#include <cooperative_groups.h>

namespace cooperative_groups {

#define CUEMU_OPERATOR(name, result)                             \
  template <typename T>                                          \
  struct name {                                                  \
    CUEMU_DEVICE T operator()(T a, T b) const { return result; } \
  };

CUEMU_OPERATOR(plus, a + b)
CUEMU_OPERATOR(less, b < a ? b : a)
CUEMU_OPERATOR(greater, a < b ? b : a)
CUEMU_OPERATOR(bit_and, a& b)
CUEMU_OPERATOR(bit_or, a | b)
CUEMU_OPERATOR(bit_xor, a ^ b)

#undef CUEMU_OPERATOR

template <typename T, typename Operator = plus<T>>
CUEMU_DEVICE T inclusive_scan(const coalesced_group& group, T value, Operator combine = {}) {
  for (unsigned distance = 1; distance < group.size(); distance *= 2) {
    const T before = group.shfl_up(value, distance);
    if (group.thread_rank() >= distance) value = combine(value, before);
  }
  return value;
}

template <typename T, typename Operator = plus<T>>
CUEMU_DEVICE T exclusive_scan(const coalesced_group& group, T value, Operator combine = {}) {
  const T before = group.shfl_up(cooperative_groups::inclusive_scan(group, value, combine), 1);
  return group.thread_rank() == 0 ? T{} : before;
}

}  // namespace cooperative_groups
