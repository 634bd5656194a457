// How compiled functions hand a result back through a pointer.
#pragma once

#include <cuemu/abi.h>

namespace emu {

// A store that the emulator checks, as it would one in the user's code.
template <typename T>
CUEMU_INLINE void checked_store(T* address, T value) {
  cuemu::cuemu_copy(address, &value, sizeof(T), alignof(T));
}

}  // namespace emu
