// What every algorithm needs: its entry in the trace, temporary storage, and threads to run on.
#pragma once

#include <new>

#include <cuemu/thrust/iterators.h>
#include <cuemu/thrust/policies.h>

THRUST_NAMESPACE_BEGIN
namespace system::cuda::detail {

template <typename Policy>
CUEMU_THIN Place place_of(execution_policy<Policy>& policy) {
  return static_cast<Policy&>(policy).place();
}

// ---- Memory

// On a GPU, Thrust throws an exception that does not say what was wrong.
inline void require_success(cudaError_t status) {
  if (status != cudaSuccess) cuemu::end_with_failed_call();
}

inline void require_memory(cudaError_t status) {
  if (status == cudaSuccess) return;
  cudaGetLastError();
  throw std::bad_alloc();
}

template <typename Policy>
void* malloc(execution_policy<Policy>& policy, size_t bytes) {
  if (detail::place_of(policy).in_thread) return ::malloc(bytes);
  void* memory = nullptr;
  detail::require_memory(cudaMalloc(&memory, bytes));
  return memory;
}

template <typename Policy, typename Pointer>
void free(execution_policy<Policy>& policy, Pointer memory) {
  void* address = (void*)detail::unwrap(memory);
  if (detail::place_of(policy).in_thread) return ::free(address);
  detail::require_success(cudaFree(address));
}

// Device memory from the policy's allocator, or from cudaMalloc when it has none.
template <typename Policy, typename = void>
class Storage {
 public:
  Storage(Policy& policy, size_t bytes) : policy_(policy), memory_(detail::malloc(policy, bytes)) {}
  ~Storage() { detail::free(policy_, memory_); }
  Storage(const Storage&) = delete;

  void* get() const { return memory_; }

 private:
  Policy& policy_;
  void* memory_;
};

template <typename Policy>
class Storage<Policy, std::void_t<decltype(std::declval<Policy&>().get_allocator())>> {
  using Allocator = std::remove_reference_t<decltype(std::declval<Policy&>().get_allocator())>;
  static constexpr size_t unit = sizeof(typename Allocator::value_type);

 public:
  Storage(Policy& policy, size_t bytes)
      : allocator_(policy.get_allocator()),
        units_((bytes + unit - 1) / unit),
        memory_(allocator_.allocate(units_)) {}
  ~Storage() { allocator_.deallocate(memory_, units_); }
  Storage(const Storage&) = delete;

  void* get() const { return detail::unwrap(memory_); }

 private:
  Allocator& allocator_;
  size_t units_;
  decltype(allocator_.allocate(0)) memory_;
};

// Room for `count` values of T. An allocator of chars need not align its memory.
template <typename T, typename Policy>
class Temporary {
 public:
  Temporary(execution_policy<Policy>& policy, size_t count)
      : storage_(static_cast<Policy&>(policy), count * sizeof(T) + alignof(T) - 1) {}

  T* get() const {
    return reinterpret_cast<T*>((reinterpret_cast<size_t>(storage_.get()) + alignof(T) - 1) &
                                -alignof(T));
  }

 private:
  Storage<Policy> storage_;
};

// ---- Checks of an algorithm's arguments

inline void report_overlap() {
  cuemu::report("overlap", "the algorithm's output overlaps its input",
                "Threads write the output while others still read the input, so elements can be "
                "lost. Give it a separate output. To filter in place, use thrust::remove_if.");
}

// The number of elements in a range, or 0 after a finding when its ends cannot belong together.
template <typename Iterator>
ptrdiff_t length_of(const Iterator& first, const Iterator& last) {
  const ptrdiff_t count = last - first;
  bool apart = false;
  if constexpr (std::is_pointer_v<Unwrapped<Iterator>>) {
    apart =
        count != 0 && cuemu::in_different_buffers(detail::unwrap(first), detail::unwrap(last) - 1);
  }
  if (count >= 0 && !apart) return count;
  cuemu::report("out-of-bounds",
                apart ? "the range starts in one buffer and ends in another"
                      : "the range ends before it starts",
                "A range is a start and then an end, both from the same container.");
  return 0;
}

template <typename First, typename Argument>
void check_argument(bool on_device, const Argument& argument) {
  if constexpr (std::is_function_v<std::remove_pointer_t<Argument>>) {
    if (!on_device) return;
    cuemu::report("host-pointer", "a function pointer is given to a Thrust algorithm on the device",
                  "Host code can only take the address of a function's host version, which a GPU "
                  "cannot call. Pass a functor or a __device__ lambda.");
  } else if constexpr (std::is_pointer_v<Unwrapped<Argument>> &&
                       !is_pointer_value<First, Argument>) {
    if (const auto address = detail::unwrap(argument)) cuemu::check_pointer(address, "range");
  }
}

// Every algorithm starts with a range, as two iterators or as an iterator and a count.
template <typename First, typename End, typename... Rest>
void check_arguments(bool on_device, const First& first, const End& end, const Rest&... rest) {
  if constexpr (std::is_integral_v<End>) {
    if (end <= 0) return;
  } else if constexpr (std::is_pointer_v<Unwrapped<First>>) {
    if (detail::length_of(first, end) == 0) return;
  }
  detail::check_argument<First>(on_device, first);
  (detail::check_argument<First>(on_device, rest), ...);
}

// ---- Running

// One call of an algorithm on the device.
class Call {
 public:
  template <typename... Arguments>
  Call(const char* name, Place place, const Arguments&... arguments) : place_(place) {
    if (place.in_thread) return;
    cuemu::begin_algorithm(name, true, place.stream);
    detail::check_arguments(true, arguments...);
  }
  ~Call() {
    if (!place_.in_thread) cuemu::end_algorithm(place_.wait);
  }
  Call(const Call&) = delete;

  // For an algorithm that hands a value back, which even par_nosync waits for.
  void wait() { place_.wait = true; }

  // Calls work(index) for each index below `count`, each in its own thread.
  template <typename Work>
  void launch(ptrdiff_t count, Work work) const {
    if (place_.in_thread) {
      for (ptrdiff_t index = 0; index < count; ++index) work(index);
    } else if (count > 0) {
      const Grid<Work> grid{count, work};
      const auto threads = static_cast<unsigned>(count < block_size ? count : block_size);
      const auto blocks = static_cast<unsigned>((count + block_size - 1) / block_size);
      cuemu::configure({blocks, 1, 1}, {threads, 1, 1}, 0, place_.stream);
      cuemu::launch(&run_thread<Work>, &grid, sizeof(grid));
    }
  }

 private:
  static constexpr ptrdiff_t block_size = 256;

  template <typename Work>
  struct Grid {
    ptrdiff_t count;
    Work work;
  };

  template <typename Work>
  CUEMU_UNCHECKED __global__ static void run_thread(void* closure) {
    auto* grid = static_cast<Grid<Work>*>(closure);
    const ptrdiff_t index = cuemu::cuemu_block_index.x * block_size + cuemu::cuemu_thread_index.x;
    if (index < grid->count) grid->work(index);
  }

  Place place_;
};

// One call of an algorithm on the host.
struct HostCall {
  template <typename... Arguments>
  explicit HostCall(const char* name, const Arguments&... arguments) {
    cuemu::begin_algorithm(name, false);
    if (!cuemu::in_device_code()) detail::check_arguments(false, arguments...);
  }
  ~HostCall() { cuemu::end_algorithm(); }
  HostCall(const HostCall&) = delete;
};

}  // namespace system::cuda::detail
THRUST_NAMESPACE_END
