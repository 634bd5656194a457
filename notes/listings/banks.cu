// One warp uses shared memory with four strides. See notes/shared-memory.md.
#include <cstdio>

#include "common/device_buffer.hpp"

template <int Stride>
__global__ void spread(int* out) {
  extern __shared__ int words[];
  words[threadIdx.x * Stride] = threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = words[(31 - threadIdx.x) * Stride];
}

template <int Stride>
void run() {
  DeviceBuffer<int> out(32);
  spread<Stride><<<1, 32, 32 * Stride * sizeof(int)>>>(out.data());
  CUDA_CHECK(cudaGetLastError());
  printf("stride %d: lane 0 read %d\n", Stride, out.to_host()[0]);
}

int main() {
  run<1>();
  run<2>();
  run<3>();
  run<32>();
}
