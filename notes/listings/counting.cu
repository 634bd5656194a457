// Three right ways to count the multiples of 3 below 1000. See notes/atomics.md.
#include <cstdio>

#include "common/device_buffer.hpp"

__global__ void by_thread(int* count, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n && i % 3 == 0) atomicAdd(count, 1);
}

__global__ void by_warp(int* count, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  const unsigned ayes = __ballot_sync(0xffffffff, i < n && i % 3 == 0);
  if (threadIdx.x % 32 == 0) atomicAdd(count, __popc(ayes));
}

__global__ void by_block(int* count, int n) {
  __shared__ int block_count;
  if (threadIdx.x == 0) block_count = 0;
  __syncthreads();  // cleared before anyone adds
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n && i % 3 == 0) atomicAdd(&block_count, 1);
  __syncthreads();  // complete before it is read
  if (threadIdx.x == 0) atomicAdd(count, block_count);
}

int main() {
  DeviceBuffer<int> count(1);
  for (const auto kernel : {by_thread, by_warp, by_block}) {
    count.set_to_zero();
    kernel<<<4, 256>>>(count.data(), 1000);
    CUDA_CHECK(cudaGetLastError());
    printf("%d\n", count.to_host()[0]);
  }
}
