// The algorithms that give each element a thread, so that races between elements are found.
#pragma once

#include <cuemu/thrust/call.h>

THRUST_NAMESPACE_BEGIN
namespace system::cuda::detail {

template <typename Iterator, typename Size, typename Function>
Iterator visit_each(const char* name, Place place, Iterator first, Size count, Function function) {
  if (count <= 0) return first;
  Call(name, place, first, count, function)
      .launch(count, [in = detail::unwrap(first), function](ptrdiff_t i) mutable {
        detail::call_with(function, detail::element(in, i));
      });
  return first + count;
}

template <typename Policy, typename Iterator, typename Function>
Iterator for_each(execution_policy<Policy>& policy, Iterator first, Iterator last,
                  Function function) {
  return detail::visit_each("for_each", detail::place_of(policy), first,
                            detail::length_of(first, last), function);
}

template <typename Policy, typename Iterator, typename Size, typename Function>
Iterator for_each_n(execution_policy<Policy>& policy, Iterator first, Size count,
                    Function function) {
  return detail::visit_each("for_each_n", detail::place_of(policy), first, count, function);
}

template <typename Policy, typename Input, typename Output, typename Function>
Output transform(execution_policy<Policy>& policy, Input first, Input last, Output result,
                 Function function) {
  Call("transform", detail::place_of(policy), first, last, result, function)
      .launch(detail::length_of(first, last),
              [in = detail::unwrap(first), out = detail::unwrap(result),
               function](ptrdiff_t i) mutable {
                *(out + i) = detail::call_with(function, detail::element(in, i));
              });
  return result + (last - first);
}

template <typename Policy, typename Left, typename Right, typename Output, typename Function>
Output transform(execution_policy<Policy>& policy, Left first, Left last, Right second,
                 Output result, Function function) {
  Call("transform", detail::place_of(policy), first, last, second, result, function)
      .launch(detail::length_of(first, last),
              [left = detail::unwrap(first), right = detail::unwrap(second),
               out = detail::unwrap(result), function](ptrdiff_t i) mutable {
                *(out + i) = detail::call_with(function, detail::element(left, i),
                                               detail::element(right, i));
              });
  return result + (last - first);
}

template <typename Output, typename Size, typename T>
Output fill_each(const char* name, Place place, Output first, Size count, const T& value) {
  if (count <= 0) return first;
  Call(name, place, first, count).launch(count, [out = detail::unwrap(first), value](ptrdiff_t i) {
    *(out + i) = value;
  });
  return first + count;
}

template <typename Policy, typename Output, typename T>
void fill(execution_policy<Policy>& policy, Output first, Output last, const T& value) {
  detail::fill_each("fill", detail::place_of(policy), first, detail::length_of(first, last), value);
}

template <typename Policy, typename Output, typename Size, typename T>
Output fill_n(execution_policy<Policy>& policy, Output first, Size count, const T& value) {
  return detail::fill_each("fill_n", detail::place_of(policy), first, count, value);
}

}  // namespace system::cuda::detail
THRUST_NAMESPACE_END
