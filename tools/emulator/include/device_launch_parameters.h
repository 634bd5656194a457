// The built-in variables of device code.
#pragma once

#include "host_defines.h"
#include "vector_types.h"

#pragma GCC visibility push(default)
extern __device__ const uint3 threadIdx asm("cuemu_thread_index");
extern __device__ const uint3 blockIdx asm("cuemu_block_index");
extern __device__ const dim3 blockDim asm("cuemu_block_size");
extern __device__ const dim3 gridDim asm("cuemu_grid_size");
#pragma GCC visibility pop

__device__ const int warpSize = 32;
