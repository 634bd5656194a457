// How the device library declares its functions.
#pragma once

#include <cuemu/abi.h>
#include <host_defines.h>

// A thin layer, which findings and the debugger attribute to its caller's line.
#ifdef __clang__
#define CUEMU_THIN CUEMU_INLINE __attribute__((nodebug))
#else
#define CUEMU_THIN CUEMU_INLINE
#endif

#define CUEMU_DEVICE CUEMU_THIN __device__
#define CUEMU_HOST_DEVICE CUEMU_THIN __host__ __device__

// Defined in tools/emulator/library, where it is optimised and costs nothing to parse.
#define CUEMU_COMPILED extern "C" __attribute__((visibility("default")))
