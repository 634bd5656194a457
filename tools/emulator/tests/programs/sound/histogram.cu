// Counts in shared memory first, and merges each block's counts once.
#include <cstdio>

constexpr int bins = 8;

__global__ void count(const unsigned char* text, int n, unsigned* totals) {
  __shared__ unsigned counts[bins];
  if (threadIdx.x < bins) counts[threadIdx.x] = 0;
  __syncthreads();
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    atomicAdd(&counts[text[i] % bins], 1);
  __syncthreads();
  if (threadIdx.x < bins) atomicAdd(&totals[threadIdx.x], counts[threadIdx.x]);
}

int main() {
  unsigned char text[999], *d_text;
  unsigned totals[bins], *d_totals;
  for (int i = 0; i < 999; ++i) text[i] = i * i / 7;
  cudaMalloc(&d_text, sizeof text);
  cudaMalloc(&d_totals, sizeof totals);
  cudaMemcpy(d_text, text, sizeof text, cudaMemcpyHostToDevice);
  cudaMemset(d_totals, 0, sizeof totals);
  count<<<4, 64>>>(d_text, 999, d_totals);
  cudaMemcpy(totals, d_totals, sizeof totals, cudaMemcpyDeviceToHost);
  printf("%u %u %u %u\n", totals[0], totals[1], totals[4], totals[7]);
  cudaFree(d_text);
  cudaFree(d_totals);
}

// Output:
//   250 214 108 71

// Sanitizer:
//   nothing
