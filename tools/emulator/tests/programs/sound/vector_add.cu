// The first program of most courses, with every call checked.
#include <cstdio>
#include <cstdlib>

#include <cuda_runtime.h>

#define CHECK(call)                                                \
  if (cudaError_t status = (call); status != cudaSuccess) {        \
    printf("line %d: %s\n", __LINE__, cudaGetErrorString(status)); \
    exit(1);                                                       \
  }

__global__ void add(const float* a, const float* b, float* sum, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) sum[i] = a[i] + b[i];
}

int main() {
  const int n = 1000;
  float a[n], b[n], sum[n];
  for (int i = 0; i < n; ++i) a[i] = i, b[i] = 0.5f * i;
  float *d_a, *d_b, *d_sum;
  CHECK(cudaMalloc((void**)&d_a, sizeof a));
  CHECK(cudaMalloc(&d_b, sizeof b));
  CHECK(cudaMalloc(&d_sum, sizeof sum));
  CHECK(cudaMemcpy(d_a, a, sizeof a, cudaMemcpyHostToDevice));
  CHECK(cudaMemcpy(d_b, b, sizeof b, cudaMemcpyDefault));
  add<<<(n + 255) / 256, 256>>>(d_a, d_b, d_sum, n);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(sum, d_sum, sizeof sum, cudaMemcpyDeviceToHost));
  printf("%g %g %g\n", sum[0], sum[1], sum[n - 1]);
  CHECK(cudaFree(d_a));
  CHECK(cudaFree(d_b));
  CHECK(cudaFree(d_sum));
  CHECK(cudaDeviceReset());
}

// Output:
//   0 1.5 1498.5

// Sanitizer:
//   nothing
