// malloc and free, in kernels and on the host.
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

}  // namespace emu
