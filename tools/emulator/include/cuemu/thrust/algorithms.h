// The algorithms that are left to Thrust's own code, and the checks around those on the host.
#pragma once

#include <cuemu/thrust/call.h>
#include <thrust/detail/seq.h>

// clang-format off

// Built by Thrust from other algorithms, which run in parallel. They are listed for their names.
#define CUEMU_COMPOSED_ALGORITHMS(X) \
  X(gather) X(gather_if) X(generate) X(generate_n) X(inner_product) X(partition) X(replace) \
  X(replace_copy) X(replace_copy_if) X(replace_if) X(reverse) X(reverse_copy) X(scatter) \
  X(scatter_if) X(sequence) X(sort) X(sort_by_key) X(stable_partition) X(swap_ranges) \
  X(tabulate) X(transform_exclusive_scan) X(transform_if) X(transform_inclusive_scan)

// Their result does not depend on the order of the work, so one thread runs Thrust's sequential
// code.
#define CUEMU_SERIAL_ALGORITHMS(X) \
  X(adjacent_difference) X(all_of) X(any_of) X(binary_search) X(count) X(count_if) X(equal) \
  X(equal_range) X(exclusive_scan_by_key) X(find) X(find_if) X(find_if_not) \
  X(inclusive_scan_by_key) X(is_partitioned) X(is_sorted) X(is_sorted_until) X(lower_bound) \
  X(max_element) X(merge_by_key) X(min_element) X(minmax_element) X(mismatch) X(none_of) \
  X(partition_copy) X(partition_point) X(reduce_by_key) X(remove) X(remove_if) \
  X(stable_partition_copy) X(unique) X(unique_by_key) X(unique_by_key_copy) X(unique_count) \
  X(upper_bound)

// The same, and each returns the end of an output that must not overlap its inputs.
#define CUEMU_SELECTING_ALGORITHMS(X) \
  X(copy_if) X(merge) X(remove_copy) X(remove_copy_if) X(set_difference) X(set_intersection) \
  X(set_symmetric_difference) X(set_union) X(unique_copy)

// Those with their own code in the other headers.
#define CUEMU_PARALLEL_ALGORITHMS(X) \
  X(copy) X(copy_n) X(exclusive_scan) X(fill) X(fill_n) X(for_each) X(for_each_n) \
  X(inclusive_scan) X(reduce) X(stable_sort) X(stable_sort_by_key) X(transform) \
  X(transform_reduce)
// clang-format on

THRUST_NAMESPACE_BEGIN
namespace system::cuda::detail {

// With a policy of this type, a call finds the algorithm's public form.
using Sequential = thrust::detail::execution_policy_base<thrust::detail::seq_t>;

// `Output` is the end of the output, which starts at the last argument of its type. The inputs are
// the first range and, where one follows it, a stencil.
template <typename Output, typename Input, typename Next, typename... Rest>
void check_overlap(Output output_end, Input first, Input last, const Next& next,
                   const Rest&... rest) {
  if constexpr (std::is_pointer_v<Output>) {
    Output output = nullptr;
    int pointers = 0;
    const auto note = [&](const auto& argument) {
      using Argument = std::decay_t<decltype(argument)>;
      pointers += std::is_pointer_v<Argument> && std::is_object_v<std::remove_pointer_t<Argument>>;
      if constexpr (std::is_same_v<Argument, Output>) output = argument;
    };
    note(next);
    (note(rest), ...);
    const auto overlaps = [&](const void* begin, const void* end) {
      return begin != end && output < end && (begin <= output || begin < output_end);
    };
    bool overlap = false;
    if constexpr (std::is_pointer_v<Input>) overlap = overlaps(first, last);
    if constexpr (std::is_pointer_v<Next>)
      overlap |= pointers == 2 && overlaps(next, next + (last - first));
    if (overlap) detail::report_overlap();
  }
}

// Runs `sequential` in a kernel of one thread.
template <typename Result, bool selects, typename Policy, typename Algorithm, typename First,
          typename... Rest>
Result run_serially(const char* name, execution_policy<Policy>& policy, Algorithm sequential,
                    const First& first, const Rest&... rest) {
  const auto run = [=] {
    return sequential(detail::unwrap(first), detail::unwrap_beside<First>(rest)...);
  };
  const Place place = detail::place_of(policy);
  if (place.in_thread) return detail::rewrap<Result>(run());

  using Plain = decltype(run());
  const Temporary<Plain, Policy> storage(policy, 1);
  Plain* const result = storage.get();
  Call call(name, place, first, rest...);
  call.wait();
  call.launch(1, [=](ptrdiff_t) { new (result) Plain(run()); });
  if constexpr (selects)
    detail::check_overlap(*result, detail::unwrap(first), detail::unwrap(rest)...);
  return detail::rewrap<Result>(*result);
}

template <typename Result, typename Algorithm, typename First, typename... Rest>
Result run_on_host(Algorithm sequential, const First& first, const Rest&... rest) {
  if constexpr (std::is_void_v<Result>) {
    sequential(detail::unwrap(first), detail::unwrap_beside<First>(rest)...);
  } else {
    return detail::rewrap<Result>(
        sequential(detail::unwrap(first), detail::unwrap_beside<First>(rest)...));
  }
}

#define CUEMU_RESULT_OF(name) decltype(name(std::declval<const Sequential&>(), arguments...))

#define CUEMU_SEQUENTIAL(name)                                       \
  [](auto... plain) {                                                \
    const thrust::detail::seq_t in_order;                            \
    return name(static_cast<const Sequential&>(in_order), plain...); \
  }

#define CUEMU_DEFINE_COMPOSED(name)                                                                \
  template <typename Policy, typename... Arguments, std::enable_if_t<!is_nested<Policy>, int> = 0> \
  auto name(execution_policy<Policy>& policy, Arguments... arguments) {                            \
    const Nested<Policy> nested(static_cast<Policy&>(policy), detail::place_of(policy));           \
    const Call call(#name, nested.place(), arguments...);                                          \
    return name(nested, arguments...);                                                             \
  }

#define CUEMU_DEFINE_ONE_THREAD(name, selects)                          \
  template <typename Policy, typename... Arguments>                     \
  auto name(execution_policy<Policy>& policy, Arguments... arguments) { \
    return detail::run_serially<CUEMU_RESULT_OF(name), selects>(        \
        #name, policy, CUEMU_SEQUENTIAL(name), arguments...);           \
  }
#define CUEMU_DEFINE_SERIAL(name) CUEMU_DEFINE_ONE_THREAD(name, false)
#define CUEMU_DEFINE_SELECTING(name) CUEMU_DEFINE_ONE_THREAD(name, true)

CUEMU_COMPOSED_ALGORITHMS(CUEMU_DEFINE_COMPOSED)
CUEMU_SERIAL_ALGORITHMS(CUEMU_DEFINE_SERIAL)
CUEMU_SELECTING_ALGORITHMS(CUEMU_DEFINE_SELECTING)

}  // namespace system::cuda::detail

namespace system::cpp::detail {

struct par_t;

// Users' own host policies keep their own behaviour.
template <typename Policy>
using IfPlainHost =
    std::enable_if_t<std::is_same_v<Policy, tag> || std::is_same_v<Policy, par_t>, int>;

using cuda::detail::Sequential;

#define CUEMU_DEFINE_ON_HOST(name)                                                                 \
  template <typename Policy, typename... Arguments, IfPlainHost<Policy> = 0>                       \
  auto name(execution_policy<Policy>& /*policy*/, Arguments... arguments) {                        \
    const cuda::detail::HostCall call(#name, arguments...);                                        \
    return cuda::detail::run_on_host<CUEMU_RESULT_OF(name)>(CUEMU_SEQUENTIAL(name), arguments...); \
  }

CUEMU_COMPOSED_ALGORITHMS(CUEMU_DEFINE_ON_HOST)
CUEMU_SERIAL_ALGORITHMS(CUEMU_DEFINE_ON_HOST)
CUEMU_SELECTING_ALGORITHMS(CUEMU_DEFINE_ON_HOST)
CUEMU_PARALLEL_ALGORITHMS(CUEMU_DEFINE_ON_HOST)

}  // namespace system::cpp::detail
THRUST_NAMESPACE_END

#undef CUEMU_DEFINE_ON_HOST
#undef CUEMU_DEFINE_SELECTING
#undef CUEMU_DEFINE_SERIAL
#undef CUEMU_DEFINE_ONE_THREAD
#undef CUEMU_DEFINE_COMPOSED
#undef CUEMU_SEQUENTIAL
#undef CUEMU_RESULT_OF
