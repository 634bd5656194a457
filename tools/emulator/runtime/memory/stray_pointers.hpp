// Kernel arguments that point to memory which the kernel could use here, but not on a GPU: the
// parent's local or shared memory, and the host's stand-in for a __device__ variable.
//
// Passing one is harmless until it is used. So it is replaced by an address that leads nowhere, and
// says what it was.
#pragma once

#include <span>

#include "tools/emulator/runtime/memory/access_findings.hpp"

namespace emu {

void disarm_stray_pointers(std::span<std::uintptr_t> arguments);

// Ends the program with a finding if the access goes through such a pointer.
void check_stray_pointer(const Access& access);

}  // namespace emu
