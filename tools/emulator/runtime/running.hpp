// What is running now. The hooks read this on every access, so it is plain data at fixed addresses.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "cuemu/abi.h"
#include "tools/emulator/runtime/races/order.hpp"

// For the functions that compiled code finds by name, and that no header declares.
#define EMU_EXPORT extern "C" __attribute__((visibility("default")))

namespace emu {

using cuemu::Space;
struct Block;
struct Thread;

inline std::uintptr_t address_of(const volatile void* pointer) {
  return reinterpret_cast<std::uintptr_t>(pointer);
}

enum class Side : std::uint8_t {
  host,
  kernel,
  algorithm,  // the serial part of a Thrust algorithm, which may use both kinds of memory
  callback,   // a host function in a stream
};

// One for each host thread. Device code runs on the thread that launched it.
struct Caller {
  std::int64_t steps_left = 0;  // until the step hook next looks up
  Time visit = never;           // matches the allocations that the running block has been let into
  Side side = Side::host;
};
extern constinit thread_local Caller caller [[gnu::tls_model("initial-exec")]];

inline bool in_kernel() {
  return caller.side == Side::kernel;
}

// Of the running task; added to the trace when it ends.
struct Counters {
  // By space, then load or store, then the logarithm of the width.
  std::array<std::array<std::array<std::uint64_t, 5>, 2>, 7> accesses{};
  std::array<std::uint64_t, 2> atomics{};  // in global and in shared memory
  std::uint64_t barriers = 0, warp_operations = 0;
};

inline constexpr std::size_t fiber_stack_bytes = 1 << 20;

struct Running {
  std::uintptr_t stack = 0 - fiber_stack_bytes;  // the lowest address of the thread's own
  Thread* thread = nullptr;
  Block* block = nullptr;
  const Work* work = nullptr;
  std::uint64_t changes = 0;  // stores and ended threads: signs that waiting may be worth it
  std::uint64_t threads_ended = 0;
  bool profiling = false;
  bool store_watched = false;  // a store is waiting to have its value looked at
  bool watch_stores = false;   // the block has shuffled in an undefined value
  bool blocks_in_series = false;
  Counters counters;
};
extern constinit Running running;
extern Order order;

inline bool on_fiber_stack(std::uintptr_t address) {
  return address - running.stack < fiber_stack_bytes;
}

// Gives one host thread at a time the whole runtime. It may be taken again by the same thread.
class RuntimeLock {
 public:
  RuntimeLock();
  RuntimeLock(const RuntimeLock&) = delete;
  RuntimeLock& operator=(const RuntimeLock&) = delete;
  ~RuntimeLock();
};

}  // namespace emu
