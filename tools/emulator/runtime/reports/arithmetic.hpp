// Signed overflow, which hashes rely on and indices suffer from.
#pragma once

#include <string>

namespace emu {

// If a signed product or sum of the running thread has overflowed, ends the program with that as
// the cause of `effect`.
void blame_overflow(const std::string& effect);

}  // namespace emu
