// What findings call buffers, elements and threads.
#pragma once

#include <string>

#include "tools/emulator/runtime/memory/allocation.hpp"
#include "tools/emulator/runtime/reports/trace.hpp"

namespace emu {

// Tells apart the buffers that one line allocates.
void note_allocating_call(const Stack& stack);

std::string name_of(const Allocation& allocation);  // "hits", or "the buffer from line 12"
std::string_view name_of(Space space);              // "global memory"

// An access of `width` bytes stands for an element where the buffer's own type is not known.
std::size_t element_bytes(const Allocation& allocation, std::size_t width);
// "hits[2210]"
std::string element_name(const Allocation& allocation, std::uintptr_t address, std::size_t width);
// "hits in global memory"
std::string in_space(const std::string& name, Space space);
// "hits[2210] in global memory"
std::string place_name(const Allocation& allocation, std::uintptr_t address, std::size_t width);

// "thread (3, 1) of block 7", or the name of work that has no threads.
std::string thread_name(const Work& work, std::uint64_t block, unsigned thread);
std::string running_name();  // the same, or "the host"
std::string stream_name(int stream);
std::string capitalised(std::string text);

}  // namespace emu
