// Shuffles, votes and the other operations in which lanes of a warp meet.
#pragma once

#include "tools/emulator/runtime/scheduler/scheduler.hpp"

namespace emu {

// A lane has ended, so those that waited for it may go on.
void retry_warp_operations(Warp& warp);

// No other lane can run, so those in __activemask get their answer.
void converge(Warp& warp);

}  // namespace emu
