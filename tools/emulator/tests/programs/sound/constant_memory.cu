// A convolution with a halo, and its weights in constant memory.
#include <cstdio>

struct Scale {
  float factor, offset;
};

constexpr int radius = 2, block = 32, n = 75;
__constant__ float weights[2 * radius + 1];
__device__ __constant__ Scale scale;
__constant__ int preset[] = {1, 2, 3};
__managed__ float in[n], out[n];

__global__ void convolve() {
  __shared__ float window[block + 2 * radius];
  int start = blockIdx.x * block;
  for (int slot = threadIdx.x; slot < block + 2 * radius; slot += block) {
    int source = start + slot - radius;
    window[slot] = source >= 0 && source < n ? in[source] : 0;
  }
  __syncthreads();
  float sum = preset[2];
  for (int k = 0; k <= 2 * radius; ++k) sum += weights[k] * window[threadIdx.x + k];
  if (start + threadIdx.x < n) out[start + threadIdx.x] = sum * scale.factor + scale.offset;
}

int main() {
  const float all[] = {1, 2, 0, 2, 1}, middle = 4;
  const Scale half = {0.5f, 1};
  cudaMemcpyToSymbol(weights, all, sizeof all);
  cudaMemcpyToSymbol(weights, &middle, sizeof middle, radius * sizeof(float));
  cudaMemcpyToSymbolAsync(scale, &half, sizeof half, 0, cudaMemcpyHostToDevice);
  for (int i = 0; i < n; ++i) in[i] = i;
  convolve<<<3, block>>>();
  cudaDeviceSynchronize();
  printf("%g %g %g\n", out[0], out[32], out[n - 1]);
}

// Output:
//   4.5 162.5 259.5

// Sanitizer:
//   nothing
