// The places where tools/emulator/kernel.gdb stops.
#pragma once

#include <cstdint>

extern "C" {
void cuemu_on_kernel();                         // before a grid's first thread
void cuemu_on_finding(std::uintptr_t user_pc);  // the innermost user frame's address, or 0
}
