// The findings about threads that wait wrongly, or for ever.
#pragma once

#include "tools/emulator/runtime/scheduler/scheduler.hpp"

namespace emu {

// For a thread of the running block.
std::string name_of(const Thread& thread);
Stack where_waiting(const Thread& thread);

// The running thread has come to another barrier than `first`.
[[noreturn]] void found_barrier_divergence(const Thread& first);
// All threads of the block wait at barriers and warp operations.
[[noreturn]] void found_deadlock(const Block& block);
// The block's runnable threads poll memory that nothing changes.
[[noreturn]] void found_endless_wait(const Block& block, std::uint64_t blocks_not_started);
[[noreturn]] void found_uncooperative_launch();
[[noreturn]] void found_outside_kernel(const char* operation);

inline void require_kernel(const char* operation) {
  if (!in_kernel()) [[unlikely]]
    found_outside_kernel(operation);
}

// For a warp operation. The running lane is not in its own mask, or meets `other` in another one.
[[noreturn]] void found_lane_outside_mask(Lanes mask);
[[noreturn]] void found_bad_width(int width);
[[noreturn]] void found_mixed_operations(const Thread& one, const Thread& other);

}  // namespace emu
