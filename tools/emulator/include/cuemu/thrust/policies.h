// The execution policies: thrust::device, thrust::cuda::par and what can be made from them.
#pragma once

#include <thrust/detail/config.h>

#include <cuda_runtime_api.h>
#include <cuemu/function_kinds.h>
#include <thrust/detail/allocator_aware_execution_policy.h>
#include <thrust/detail/execution_policy.h>
#include <thrust/iterator/detail/any_system_tag.h>

THRUST_NAMESPACE_BEGIN
namespace system::cuda {
namespace detail {

// Where an algorithm runs.
struct Place {
  cudaStream_t stream;
  bool wait;       // the host waits for the stream afterwards
  bool in_thread;  // a kernel made the call, and its thread does all the work
};

struct tag;

template <typename Derived>
struct execution_policy : thrust::execution_policy<Derived> {
  using tag_type = tag;

  template <typename Tag, std::enable_if_t<std::is_same_v<Tag, tag>, int> = 0>
  operator Tag() const {
    return {};
  }

  Place place() const { return {nullptr, true, cuemu::in_device_code()}; }
};

struct tag : execution_policy<tag>,
             thrust::detail::allocator_aware_execution_policy<execution_policy> {};

template <typename Derived, bool waits>
class StreamPolicy : public execution_policy<Derived> {
 public:
  Derived on(cudaStream_t stream) const {
    Derived policy = static_cast<const Derived&>(*this);
    policy.stream_ = stream;
    return policy;
  }

  Place place() const { return {stream_, waits, cuemu::in_device_code()}; }

 private:
  cudaStream_t stream_ = nullptr;
};

template <typename Derived>
struct Waiting : StreamPolicy<Derived, true> {};

template <typename Derived>
struct NotWaiting : StreamPolicy<Derived, false> {};

struct par_t : Waiting<par_t>, thrust::detail::allocator_aware_execution_policy<Waiting> {
  constexpr par_t() {}
};

struct par_nosync_t : NotWaiting<par_nosync_t>,
                      thrust::detail::allocator_aware_execution_policy<NotWaiting> {
  constexpr par_nosync_t() {}
};

// The policy of the algorithms that another one is built from.
template <typename Outer>
struct Nested : execution_policy<Nested<Outer>> {
  Nested(Outer& outer, Place place) : outer(outer), outer_place(place) {}

  Place place() const { return outer_place; }

  template <typename Policy = Outer>
  auto get_allocator() -> decltype(std::declval<Policy&>().get_allocator()) {
    return outer.get_allocator();
  }

  Outer& outer;
  Place outer_place;
};

template <typename Policy>
inline constexpr bool is_nested = false;
template <typename Outer>
inline constexpr bool is_nested<Nested<Outer>> = true;

// What Thrust selects for one range on the device and one on the host. It can only copy.
template <bool first_on_device>
struct Crossing : thrust::execution_policy<Crossing<first_on_device>> {};

template <typename Device, typename Host>
Crossing<true> select_system(const execution_policy<Device>&, const cpp::execution_policy<Host>&) {
  return {};
}

template <typename Host, typename Device>
Crossing<false> select_system(const cpp::execution_policy<Host>&, const execution_policy<Device>&) {
  return {};
}

}  // namespace detail

using detail::execution_policy;
using detail::tag;

inline constexpr detail::par_t par;
inline constexpr detail::par_nosync_t par_nosync;

}  // namespace system::cuda

namespace cuda {
using namespace system::cuda;
}

THRUST_NAMESPACE_END
