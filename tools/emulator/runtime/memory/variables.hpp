// __shared__, __device__, __constant__ and __managed__ variables.
//
// Each has one address, though there is a shared variable for every block and a device variable for
// every device. The contents are swapped when another block or device takes its turn.
#pragma once

#include "tools/emulator/runtime/memory/allocation.hpp"

namespace emu {

// Makes a shared variable the running block's.
void claim_shared(Allocation& allocation);
void drop_shared(const Block& block);  // it has ended
bool is_dynamic_shared(const Allocation& allocation);

void show_variables_of(int device);
void reset_variables(int device);

}  // namespace emu
