// Runs the threads of a grid, one at a time.
//
// A thread runs until it ends or must wait, and only one that waits keeps a fiber. The lanes of a
// warp go first, then the other warps of the block. Blocks run one after another, unless one waits
// for another. The order is the same on every run.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "tools/emulator/runtime/api/errors.hpp"
#include "tools/emulator/runtime/reports/profile.hpp"
#include "tools/emulator/runtime/running.hpp"

namespace emu {

struct Fiber;
using Lanes = std::uint32_t;  // a bit for each
inline constexpr unsigned warp_size = 32;

struct Thread {
  Fiber* fiber = nullptr;  // null until it starts
  cuemu::Index index{};
  std::uint16_t id = 0;  // in its block
  Site waits_at = 0;     // its latest barrier, warp operation or poll
  Site overflowed_at = 0;
  std::uint8_t undefined = 0;  // how many undefined values its shuffles may have summed
  bool took_lock = false;      // it has used atomicCAS or atomicExch
  std::uint32_t impatience = 0;
  std::uintptr_t polled = 0;
  LastError last_error;
};

// What a lane brings to a warp operation, and takes from it.
struct Offer {
  std::uint64_t value;
  Lanes mask;
  std::uint8_t operation;
  std::uint8_t source;  // the lane that a shuffle reads
};

struct Warp {
  Lanes live = 0;        // not ended
  Lanes runnable = 0;    // including those not started
  Lanes waiting = 0;     // in a warp operation
  Lanes converging = 0;  // in __activemask
  Lanes yielded = 0;     // waiting for memory to change
  Thread* threads = nullptr;
  unsigned number = 0;
  std::array<Offer, warp_size> offers;
  std::array<std::uint64_t, warp_size> results;
  WarpProfilePointer profile;
};

struct Block {
  Warp* warp = nullptr;  // the running one
  std::uint32_t runnable_warps = 0;
  unsigned live = 0;
  unsigned arrived = 0, votes = 0;  // at the open barrier
  const Thread* first_arrived = nullptr;
  unsigned last_arrived = 0, last_votes = 0;
  bool at_grid_barrier = false;
  bool has_undefined = false;
  std::array<std::uint8_t, 2> pauses{};  // still to make, after a look and after a change
  bool is_overtaken = false;
  cuemu::Index index{};
  std::size_t static_shared_bytes = 0;
  std::vector<Thread> threads;
  std::vector<Warp> warps;
  BlockClock clock;
};

struct Kernel {
  void (*run)(void* closure);
  std::vector<std::uintptr_t> closure;
  std::uintptr_t address = 0;  // of the __global__ function
  bool cooperative = false;
};

// Returns when all threads have ended. Their children are left for later.
void run_grid(const Kernel& kernel, Task& task);
const Kernel& running_kernel();

inline Warp& running_warp() {
  return *running.block->warp;
}

// Lets other threads run. It returns after something has made this thread runnable again.
void suspend();
// Lets every other thread of the grid have a turn.
void yield();

// The running block has used what may be a signal in global memory. Later blocks now go first, so
// that one which looks back at earlier ones finds them unfinished, as it would on a GPU.
void be_overtaken(std::uint8_t& pauses);

// Notes an access that might be part of a wait, and yields if it looks like one. So it must not
// come between the checks of an access and the access itself.
inline void poll(std::uintptr_t address, bool changes_memory) {
  constexpr std::uint32_t patience = 1 << 16;
  Thread& thread = *running.thread;
  thread.impatience += changes_memory ? 1 : address == thread.polled ? patience / 16 : 64;
  thread.polled = address;
  if (std::uint8_t& pauses = running.block->pauses[changes_memory]) be_overtaken(pauses);
  if (thread.impatience >= patience) yield();
}

}  // namespace emu
