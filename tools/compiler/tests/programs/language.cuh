#pragma once

#ifndef __CUDACC__
#error "This header is for a CUDA compiler."
#endif

#define KERNEL(name) extern "C" __global__ void name
#define LAUNCH(kernel, ...) kernel<<<1, 1>>>(__VA_ARGS__)

__host__ __device__ __forceinline__ int side() {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 600
  const int on_device = blockDim.x;
#else
  const int on_device = 0;
#endif
  return on_device;
}

template <typename T>
__global__ void set_six(T* to) {
  *to = 6;
}

inline void launch_in_header(int* to) {
  set_six<<<1, 1>>>(to);
}
