// The only part of the runtime with debug information, so that gdb knows these names and types.
#include "tools/emulator/runtime/debugger.hpp"

#include "cuemu/abi.h"

cuemu::Index cuemu::cuemu_thread_index, cuemu::cuemu_block_index;
cuemu::Index cuemu::cuemu_block_size, cuemu::cuemu_grid_size;

void cuemu_on_kernel() {}

void cuemu_on_finding([[maybe_unused]] std::uintptr_t user_pc) {}
