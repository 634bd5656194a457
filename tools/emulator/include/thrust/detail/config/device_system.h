// Makes the emulator's system (cuemu/thrust/system.h) Thrust's device system.
//
// Thrust includes one header of its device system for every algorithm. Those of its C++ system are
// nearly empty, so they stand in, and two of them bring in the emulator's system.
#pragma once

#undef THRUST_DEVICE_SYSTEM
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_CPP

#include_next <thrust/detail/config/device_system.h>

#undef __THRUST_DEVICE_SYSTEM_NAMESPACE
#define __THRUST_DEVICE_SYSTEM_NAMESPACE cuda
#undef __THRUST_DEVICE_SYSTEM_ROOT
// clang-format off
#define __THRUST_DEVICE_SYSTEM_ROOT thrust/system/cpp
// clang-format on
