// What the rewrite (tools/emulator/rewrite) turns CUDA's own syntax into.
#pragma once

#include <type_traits>
#include <utility>

#include "cuemu/abi.h"
#include "vector_types.h"

#define CUEMU_HIDDEN_STEP CUEMU_INLINE __attribute__((nodebug))

namespace cuemu {

// ---- Launches

CUEMU_HIDDEN_STEP void configure_launch(dim3 grid, dim3 block = 1, size_t shared_bytes = 0,
                                        CUstream_st* stream = nullptr) {
  configure({grid.x, grid.y, grid.z}, {block.x, block.y, block.z}, shared_bytes, stream);
}

// Takes the arguments of __launch_bounds__.
constexpr unsigned thread_limit(unsigned threads, unsigned = 0, unsigned = 0) {
  return threads;
}

// Stands in for a parameter without a name.
struct Unnamed {};

// A GPU copies arguments byte by byte, and runs no constructor or destructor for a thread. So a
// class that has its own is not passed on by value: the body refers to the thread's bytes.
template <typename T>
constexpr bool is_plain =
    !__is_class(T) || (__is_trivially_copyable(T) && __is_constructible(T, T&));

template <typename T>
using Parameter = std::conditional_t<is_plain<T>, T, T&>;

// The bytes of one argument. Padding is zeroed, because the runtime searches it for pointers.
template <size_t position, typename T>
struct Argument {
  alignas(T) alignas(void*) char bytes[(sizeof(T) + 7) / 8 * 8] = {};

  CUEMU_HIDDEN_STEP void set(const void* value) { __builtin_memcpy(bytes, value, sizeof(T)); }
  CUEMU_HIDDEN_STEP T& get() { return *(T*)bytes; }
};

template <size_t position, typename T>
struct Argument<position, T&> {
  T* referent = nullptr;

  CUEMU_HIDDEN_STEP void set(const void* value) { referent = (T*)value; }
  CUEMU_HIDDEN_STEP T& get() { return *referent; }
};

template <typename Body, typename Positions, typename... T>
struct Closure;

template <typename Body, size_t... position, typename... T>
struct Closure<Body, std::index_sequence<position...>, T...> : Argument<position, T>... {
  template <typename... Values>
  CUEMU_HIDDEN_STEP explicit Closure(Values&... values) {
    (Argument<position, T>::set((const void*)__builtin_addressof(values)), ...);
  }

  // The body is a lambda that captures nothing, so any address will do for it.
  CUEMU_UNCHECKED static void run(void* closure) {
    (*(Body*)closure)(((Closure*)closure)->Argument<position, T>::get()...);
  }
};

// T are the types of a kernel's parameters.
template <typename... T>
struct Kernel {
  template <typename Body, typename... Values>
  CUEMU_HIDDEN_STEP static void launch(unsigned max_threads, Body, Values&&... values) {
    const Closure<Body, std::index_sequence_for<T...>, T...> closure(values...);
    cuemu::launch(closure.run, &closure, sizeof closure, max_threads);
  }
};

// ---- Variables

template <typename T, bool dynamic>
constexpr SharedDeclaration declare_shared(const char* name) {
  size_t bytes = 0;
  if constexpr (!dynamic) {
    static_assert(sizeof(T) <= 48 * 1024, "a kernel has at most 48 KiB of static shared memory");
    bytes = sizeof(T);
  }
  return {name, bytes, sizeof(std::remove_all_extents_t<T>), nullptr};
}

template <Space space, typename T>
CUEMU_HIDDEN_STEP bool device_variable(T& variable, const char* name) {
  static_assert(space != Space::constant || sizeof(T) <= 64 * 1024,
                "there are only 64 KiB of constant memory");
  return register_variable((const void*)__builtin_addressof(variable), sizeof(T),
                           sizeof(std::remove_all_extents_t<T>), name, space);
}

// Chooses between the two bodies of a function that tests __CUDA_ARCH__.
CUEMU_HIDDEN_STEP constexpr bool on_device_side() {
  return !__builtin_is_constant_evaluated() && in_device_code();
}

}  // namespace cuemu

#undef CUEMU_HIDDEN_STEP
