// Finds allocations that the program can no longer free.
#pragma once

#include <cstdint>

namespace emu {

// Those allocated after `serial` that nothing in static storage leads to.
void report_leaks_of_call(std::uint64_t serial);
// The end of the process frees everything, so only memory that was lost before it is an error.
void report_leaks_at_exit();

}  // namespace emu
