// The device system's pointers, memory resources, allocators and vectors.
#pragma once

#include <cuemu/thrust/call.h>
#include <thrust/detail/pointer.h>
#include <thrust/detail/reference.h>
#include <thrust/mr/allocator.h>
#include <thrust/mr/memory_resource.h>

THRUST_NAMESPACE_BEGIN
namespace detail {
template <typename T, typename Allocator>
class vector_base;
}

namespace system::cuda {

template <typename T>
using reference = thrust::tagged_reference<T, tag>;
template <typename T>
using pointer = thrust::pointer<T, tag, reference<T>>;
template <typename T>
using universal_pointer = thrust::pointer<T, tag, std::add_lvalue_reference_t<T>>;
template <typename T>
using universal_host_pinned_pointer = universal_pointer<T>;

namespace detail {

template <cuemu::Space space, typename Pointer>
class Resource final : public mr::memory_resource<Pointer> {
 public:
  Pointer do_allocate(size_t bytes, size_t alignment = alignof(max_align_t)) override {
    void* memory = nullptr;
    detail::require_memory(space == cuemu::Space::global    ? cudaMalloc(&memory, bytes)
                           : space == cuemu::Space::managed ? cudaMallocManaged(&memory, bytes)
                                                            : cudaMallocHost(&memory, bytes));
    // A number's alignment is its size.
    if (memory != nullptr) cuemu::set_element_bytes(memory, alignment);
    return Pointer(memory);
  }

  void do_deallocate(Pointer memory, size_t /*bytes*/, size_t /*alignment*/) override {
    detail::require_success(space == cuemu::Space::pinned ? cudaFreeHost(memory.get())
                                                          : cudaFree(memory.get()));
  }
};

}  // namespace detail

using memory_resource = detail::Resource<cuemu::Space::global, pointer<void>>;
using universal_memory_resource = detail::Resource<cuemu::Space::managed, universal_pointer<void>>;
using universal_host_pinned_memory_resource =
    detail::Resource<cuemu::Space::pinned, universal_pointer<void>>;

template <typename T>
using allocator = mr::stateless_resource_allocator<T, memory_resource>;
template <typename T>
using universal_allocator = mr::stateless_resource_allocator<T, universal_memory_resource>;
template <typename T>
using universal_host_pinned_allocator =
    mr::stateless_resource_allocator<T, universal_host_pinned_memory_resource>;

template <typename T, typename Allocator = allocator<T>>
using vector = thrust::detail::vector_base<T, Allocator>;
template <typename T, typename Allocator = universal_allocator<T>>
using universal_vector = thrust::detail::vector_base<T, Allocator>;
template <typename T>
using universal_host_pinned_vector =
    thrust::detail::vector_base<T, universal_host_pinned_allocator<T>>;

template <typename T = void>
pointer<T> malloc(size_t count) {
  tag device;
  return pointer<T>(static_cast<T*>(
      detail::malloc(device, count * sizeof(std::conditional_t<std::is_void_v<T>, char, T>))));
}

inline void free(pointer<void> memory) {
  cudaFree(memory.get());
}

}  // namespace system::cuda
THRUST_NAMESPACE_END
