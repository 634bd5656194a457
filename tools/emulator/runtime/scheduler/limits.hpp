// Counts the steps that user code runs, to tell endless loops and work too large to wait for.
#pragma once

#include <cstdint>

#include "tools/emulator/runtime/reports/stack.hpp"

namespace emu {

// The step hook calls this now and then, and at every step while profiling.
void look_up(Pc block);

void begin_grid_limits();
void end_grid_limits();

// For a harness: all steps from now on, the host's too, count towards the limit. 0 lifts it.
void limit_call(std::uint64_t steps);

// Of the emulated device, in nanoseconds. It rises with the work done, and is no GPU's time.
std::uint64_t device_time();

[[noreturn]] void found_endless_loop(const Stack& stack, std::string_view evidence);

}  // namespace emu
