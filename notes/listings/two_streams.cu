// Two streams prepare an array each, and an event joins them. See notes/streams.md.
#include <cstdio>

#include "common/device_buffer.hpp"

__global__ void fill(int* values, int value) {
  values[threadIdx.x] = value;
}

__global__ void add_to(int* sums, const int* values) {
  sums[threadIdx.x] += values[threadIdx.x];
}

int main() {
  const int n = 4;
  const std::size_t bytes = n * sizeof(int);
  DeviceBuffer<int> a(n);
  DeviceBuffer<int> b(n);

  int* pinned = nullptr;
  CUDA_CHECK(cudaMallocHost(&pinned, bytes));
  for (int i = 0; i < n; ++i) pinned[i] = i;

  cudaStream_t first = nullptr;
  cudaStream_t second = nullptr;
  cudaEvent_t filled = nullptr;
  CUDA_CHECK(cudaStreamCreate(&first));
  CUDA_CHECK(cudaStreamCreate(&second));
  CUDA_CHECK(cudaEventCreate(&filled));

  CUDA_CHECK(cudaMemcpyAsync(a.data(), pinned, bytes, cudaMemcpyHostToDevice, first));
  fill<<<1, n, 0, second>>>(b.data(), 100);
  CUDA_CHECK(cudaGetLastError());

  CUDA_CHECK(cudaEventRecord(filled, second));
  CUDA_CHECK(cudaStreamWaitEvent(first, filled));
  add_to<<<1, n, 0, first>>>(a.data(), b.data());
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(cudaMemcpyAsync(pinned, a.data(), bytes, cudaMemcpyDeviceToHost, first));
  CUDA_CHECK(cudaStreamSynchronize(first));
  printf("%d %d %d %d\n", pinned[0], pinned[1], pinned[2], pinned[3]);

  CUDA_CHECK(cudaEventDestroy(filled));
  CUDA_CHECK(cudaStreamDestroy(first));
  CUDA_CHECK(cudaStreamDestroy(second));
  CUDA_CHECK(cudaFreeHost(pinned));
}
