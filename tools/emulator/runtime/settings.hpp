// The environment variables that the runtime reads, and the facts of the emulated device.
#pragma once

#include <cstdint>

#include "driver_types.h"

namespace emu {

struct Setting {
  const char* variable;
  std::uint64_t value;
};

struct Settings {
  Setting profile{"CUEMU_PROFILE", 0};
  Setting devices{"CUEMU_DEVICES", 1};
  Setting max_memory{"CUEMU_MAX_MEMORY", 2048};         // MiB allocated at once
  Setting max_threads{"CUEMU_MAX_THREADS", 1 << 28};    // in one launch
  Setting max_steps{"CUEMU_MAX_STEPS", 1'000'000'000};  // basic blocks in which no thread ends
  Setting max_work{"CUEMU_MAX_WORK", 20'000'000'000};   // steps in all kernels
};

inline constexpr int most_devices = 16;

const Settings& settings();

// -1 for an attribute that the emulator does not know.
constexpr int attribute(cudaDeviceAttr which) {
#define CUEMU_ATTRIBUTE(name, number, value) \
  if (which == (name)) return (value);
#include "cuemu/device_attributes.inc"
#undef CUEMU_ATTRIBUTE
  return -1;
}

}  // namespace emu
