// Everything that device code may call without including a header.
#pragma once

// Thrust and libcu++ would otherwise take in the toolkit's half types and profiler ranges.
#define CCCL_DISABLE_FP16_SUPPORT
#define CCCL_DISABLE_NVTX

#include <cuemu/atomics.h>
#include <cuemu/intrinsics.h>
#include <cuemu/math_functions.h>
#include <cuemu/memory_functions.h>
#include <cuemu/synchronization.h>
#include <vector_types.h>
