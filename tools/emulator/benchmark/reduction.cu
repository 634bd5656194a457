// Sums SIZE floats with a tree in shared memory, 256 a block.
#include "harness.hpp"

constexpr int block = 256;

__global__ void sum_blocks(const float* in, float* block_sums, int n) {
  __shared__ float sums[block];
  int thread = threadIdx.x, i = blockIdx.x * block + thread;
  sums[thread] = i < n ? in[i] : 0;
  __syncthreads();
  for (int half = block / 2; half > 0; half /= 2) {
    if (thread < half) sums[thread] += sums[thread + half];
    __syncthreads();
  }
  if (thread == 0) block_sums[blockIdx.x] = sums[0];
}

int main(int, char** arguments) {
  const int n = size_from(arguments), blocks = (n + block - 1) / block;
  float *in, *block_sums, first;
  cudaMalloc(&in, n * sizeof(float));
  cudaMalloc(&block_sums, blocks * sizeof(float));
  fill_with(in, n, 3.0f);
  time_on_device([&] { sum_blocks<<<blocks, block>>>(in, block_sums, n); });
  cudaMemcpy(&first, block_sums, sizeof first, cudaMemcpyDeviceToHost);
  cudaFree(in);
  cudaFree(block_sums);
  return first != 3 * block;
}
