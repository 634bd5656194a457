// Kernel launches, and what may be asked about a kernel.
#pragma once

#include <cstddef>

namespace emu {

// The running block uses one more shared variable. Only now does the kernel's need become known.
void note_static_shared(std::size_t bytes);

}  // namespace emu
