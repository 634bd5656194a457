// malloc and free, in kernels and on the host, and the search for leaks.
#pragma once

#include <optional>
#include <string>

#include "tools/emulator/runtime/memory/allocation.hpp"

namespace emu {

// For kernels. Null when the device's heap is full.
void* heap_allocate(std::size_t bytes);
void heap_free(void* pointer);

// Empty when a call that frees memory of this kind may be given the pointer.
std::string why_not_freeable(const Allocation* allocation, const void* pointer, bool pinned,
                             Origin origin);

// The size of a block that the program got from malloc or new, by its start.
std::optional<std::size_t> host_block_bytes(const void* start);

// Those allocated after `serial` that nothing in static storage leads to.
void report_leaks_of_call(std::uint64_t serial);
// The end of the process frees everything, so only memory that was lost before it is an error.
void report_leaks_at_exit();

}  // namespace emu
