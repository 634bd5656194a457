// Sees through Thrust's wrappers of pointers and references, which are slow without optimisation.
#pragma once

#include <thrust/detail/config.h>

#include <iterator>
#include <type_traits>

#include <cuemu/function_kinds.h>

THRUST_NAMESPACE_BEGIN
namespace detail {
template <typename Pointer>
class normal_iterator;
}

namespace system::cuda::detail {

template <typename Iterator>
using ValueOf = std::remove_cv_t<typename std::iterator_traits<Iterator>::value_type>;

template <typename T, typename = void>
inline constexpr bool is_thrust_pointer = false;
template <typename T>
inline constexpr bool is_thrust_pointer<T, std::void_t<typename T::raw_pointer>> = true;

template <typename T>
inline constexpr bool is_vector_iterator = false;
template <typename Pointer>
inline constexpr bool is_vector_iterator<thrust::detail::normal_iterator<Pointer>> = true;
template <typename Pointer, typename Vector>
inline constexpr bool is_vector_iterator<__gnu_cxx::__normal_iterator<Pointer, Vector>> = true;

// The plain pointer inside a device_ptr or a vector's iterator. Anything else stays as it is.
template <typename T>
CUEMU_THIN auto unwrap(const T& argument) {
  if constexpr (is_vector_iterator<T>) {
    return detail::unwrap(argument.base());
  } else if constexpr (is_thrust_pointer<T>) {
    return argument.get();
  } else {
    return argument;
  }
}

template <typename T>
using Unwrapped = decltype(detail::unwrap(std::declval<T>()));

// In a range of pointers, a pointer argument may be a value to store or to look for.
template <typename Iterator, typename Argument>
inline constexpr bool is_pointer_value =
    (std::is_pointer_v<ValueOf<Iterator>> || is_thrust_pointer<ValueOf<Iterator>>) &&
    std::is_convertible_v<Argument, ValueOf<Iterator>> && !std::is_same_v<Argument, Iterator>;

// Unwraps an argument of an algorithm whose first argument is an `Iterator`.
template <typename Iterator, typename Argument>
CUEMU_THIN auto unwrap_beside(const Argument& argument) {
  if constexpr (is_pointer_value<Iterator, Argument>) {
    return argument;
  } else {
    return detail::unwrap(argument);
  }
}

// Undoes `unwrap` in an algorithm's result, which may be a pair.
template <typename Wrapped, typename T>
Wrapped rewrap(const T& result) {
  if constexpr (std::is_same_v<Wrapped, T>) {
    return result;
  } else if constexpr (!std::is_pointer_v<T>) {
    return Wrapped(detail::rewrap<typename Wrapped::first_type>(result.first),
                   detail::rewrap<typename Wrapped::second_type>(result.second));
  } else if constexpr (is_vector_iterator<Wrapped>) {
    return Wrapped(std::decay_t<decltype(std::declval<Wrapped>().base())>(result));
  } else {
    return Wrapped(result);
  }
}

template <typename Reference, typename = void>
inline constexpr bool is_thrust_reference = false;
template <typename Reference>
inline constexpr bool is_thrust_reference<
    Reference, std::void_t<decltype(raw_reference_cast(std::declval<Reference>()))>> = true;

// Element `index` as a functor receives it: with plain references in place of device_reference.
template <typename Iterator>
CUEMU_THIN decltype(auto) element(Iterator first, ptrdiff_t index) {
  using Reference = decltype(*(first + index));
  constexpr bool is_value = std::is_same_v<std::decay_t<Reference>, ValueOf<Iterator>>;
  if constexpr (!is_value && is_thrust_reference<Reference>) {
    return raw_reference_cast(*(first + index));
  } else {
    return *(first + index);
  }
}

// Passes elements as lvalues, which Thrust 1's placeholder expressions need.
template <typename Function, typename... Elements>
CUEMU_THIN decltype(auto) call_with(Function& function, Elements&&... elements) {
  return function(elements...);
}

}  // namespace system::cuda::detail
THRUST_NAMESPACE_END
