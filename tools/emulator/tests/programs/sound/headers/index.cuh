#pragma once

#include <device_launch_parameters.h>

__device__ inline int thread_index() {
  return blockIdx.x * blockDim.x + threadIdx.x;
}
