// Everything that compiled user code calls in the emulator's runtime, other than the CUDA API.
//
// Loads, stores, memcpy, memset, printf, assert, malloc and new need no declaration here: they
// reach the runtime through the flags in tools/emulator/runtime/flags.hpp.
//
// User code is compiled at -O0, where every function call and every access through a pointer is
// paid for. So wrap these calls in one CUEMU_INLINE layer, and pass values, not references.
#pragma once

#include <stddef.h>

#define CUEMU_INLINE inline __attribute__((always_inline))

// For a function, not inlined, whose own accesses and steps the runtime should not see.
#define CUEMU_UNCHECKED __attribute__((no_sanitize("thread", "coverage", "undefined")))

#pragma GCC visibility push(default)

struct CUstream_st;

namespace cuemu {

// Laid out like uint3 and dim3.
struct Index {
  unsigned x, y, z;
};

// The running thread's coordinates. Any type of that layout can name them:
//   extern const uint3 threadIdx asm("cuemu_thread_index");
extern "C" {
extern Index cuemu_thread_index, cuemu_block_index, cuemu_block_size, cuemu_grid_size;
}

// True in a kernel, and in a Thrust algorithm that runs on the device.
bool in_device_code();

// ---- Launches

// Records the configuration of the next `launch`, on a stack.
void configure(Index grid, Index block, size_t dynamic_shared_bytes, CUstream_st* stream,
               bool cooperative = false);

// Runs a grid, or queues it when a kernel is the caller. Every thread gets its own bytewise copy of
// the closure, as it does of a kernel's parameters, and `run` is called with that copy.
//
// Call it from the __global__ function itself, or through CUEMU_INLINE layers only: the return
// address gives the kernel its name and identity. `max_threads` is from __launch_bounds__, or 0.
void launch(void (*run)(void* closure), const void* closure, size_t closure_bytes,
            unsigned max_threads = 0);

// ---- Variables

// One for each __shared__ declarator and template instance, static and not const.
struct SharedDeclaration {
  const char* name;
  size_t bytes;          // 0 for extern __shared__
  size_t element_bytes;  // of the innermost element; the same as `bytes` for a scalar
  void* storage;         // starts as null, and belongs to the runtime
};

// Cheap, and the same address for every block, so a reference at file scope may keep it.
void* shared(SharedDeclaration* declaration);

enum class Space { host, global, shared, constant, managed, pinned, local };

// For a __device__ (global), __constant__ or __managed__ variable, which stays where it is. Call it
// after the variable is initialised; later calls do nothing. Returns true.
bool register_variable(const volatile void* address, size_t bytes, size_t element_bytes,
                       const char* name, Space space);

// ---- Barriers, fences and atomics

enum class Barrier { plain, count, all, any };
int sync_threads(Barrier kind = Barrier::plain, int predicate = 0);
void sync_grid();  // needs a cooperative launch

enum class Scope { block, device, system };
void fence(Scope scope);

enum class Atomic {
  add,
  subtract,
  exchange,
  min,
  max,
  increment,  // wraps at `value`, as atomicInc does
  decrement,
  bit_and,
  bit_or,
  bit_xor,
  compare_exchange,
  load,
  store,
};

// Returns the old value. T is unsigned short, float, double, or int, long or long long with either
// sign. `expected` is for compare_exchange.
template <typename T>
T atomic(T* address, Atomic operation, T value, T expected = T(), Scope scope = Scope::device);

// ---- Warps

unsigned lane();
unsigned active_mask();
void sync_warp(unsigned mask);

// T is float, double, or int, long or long long with either sign.
enum class Shuffle { index, up, down, butterfly };
template <typename T>
T shuffle(Shuffle kind, unsigned mask, T value, int operand, int width);

// `match_any` returns the lanes that hold the caller's value, and `match_all` the mask or 0. The
// reductions take 32-bit values.
enum class Collective {
  ballot,
  any,
  all,
  uniform,
  match_any,
  match_all,
  add,
  min_signed,
  max_signed,
  min_unsigned,
  max_unsigned,
  bit_and,
  bit_or,
  bit_xor,
};
unsigned collective(Collective kind, unsigned mask, unsigned long long value);

// ---- Other device functions

void count_math(const char* name);  // a string literal: "sinf", "__cosf"
long long device_clock();           // rises with the steps run
void pause();                       // lets other threads run, for __nanosleep
[[noreturn]] void trap();

// A copy of an object, with the alignment that the compiler assumes of both sides. It is checked
// and counted as accesses of that width, which a plain memcpy does not reveal.
extern "C" void cuemu_copy(void* to, const void* from, size_t bytes, size_t alignment);

// ---- Thrust

// Brackets one algorithm for the trace. Brackets nest, and only the outermost counts; inside a
// kernel they do nothing. With `on_device`, the code between them is one piece of work in `stream`:
// it may use device memory, with bounds, unset memory and stream order checked, and host memory
// too. Kernels that it launches take its name, and may not use host memory. With `wait`, the host
// has waited for the stream afterwards.
void begin_algorithm(const char* name, bool on_device, CUstream_st* stream = nullptr);
void end_algorithm(bool wait = true);

Space space_of(const volatile void* address);

// Ends the program with a finding unless the running algorithm's side can use this address. `role`
// is for the message: "input", "output".
void check_pointer(const volatile void* address, const char* role);

// True when each address lies in or near an allocation, and not the same one.
bool in_different_buffers(const volatile void* one, const volatile void* other);

// Findings index the allocation in elements of this size.
void set_element_bytes(const void* allocation, size_t element_bytes);

// ---- Findings, which are placed on the user's line

// `kind` is a name from tools/base/finding.hpp: "overlap", "non-associative". The program goes on.
void report(const char* kind, const char* message, const char* detail);

// Ends the program, with the finding of the API call that has just failed.
[[noreturn]] void end_with_failed_call();

// Ends the program with status 2: "the emulator does not support FEATURE".
[[noreturn]] void unsupported(const char* feature);

}  // namespace cuemu

#pragma GCC visibility pop
