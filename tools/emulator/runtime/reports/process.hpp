// The life of the process: its start, its exit status, and calls by a harness.
#pragma once

#include "tools/emulator/runtime/reports/stack.hpp"

namespace emu {

// Each compiled module calls this before its own constructors.
void start_module(Pc inside);

bool in_harness_call();

}  // namespace emu
