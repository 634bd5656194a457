// Error checks for CUDA calls. Wrap every call in CUDA_CHECK, and follow every launch with
// CUDA_CHECK(cudaGetLastError()): a launch returns nothing, so that is the only way to hear of it.
#pragma once

#include <cstdio>
#include <cstdlib>

#include <cuda_runtime.h>

// A macro, because only a macro knows the text and the place of the call.
#define CUDA_CHECK(call) check_cuda((call), #call, __FILE__, __LINE__)

inline void check_cuda(cudaError_t status, const char* call, const char* file, int line) {
  if (status == cudaSuccess) return;
  std::fprintf(stderr, "%s:%d: error: %s returned %s (%s)\n", file, line, call,
               cudaGetErrorName(status), cudaGetErrorString(status));
  std::exit(EXIT_FAILURE);
}
