// Each thread has its own copy of the arguments, and may change it.
#include <cstdio>

__global__ void axpy(size_t n, double a, const double* __restrict__ x, double* __restrict__ y) {
  size_t first = blockIdx.x * size_t{blockDim.x} + threadIdx.x;
  x += first;
  a *= 2;
#pragma unroll 4
  for (size_t i = first; i < n; i += gridDim.x * blockDim.x) y[i] += a * __ldg(x + (i - first));
}

int main() {
  const size_t n = 5003;
  double *x, *y;
  cudaMallocManaged(&x, n * sizeof *x);
  cudaMallocManaged(&y, n * sizeof *y);
  for (size_t i = 0; i < n; ++i) x[i] = i, y[i] = 1;
  axpy<<<3, 96>>>(n, 1.5, x, y);
  cudaDeviceSynchronize();
  double sum = 0;
  for (size_t i = 0; i < n; ++i) sum += y[i];
  printf("%.1f\n", sum);
  cudaFree(x);
  cudaFree(y);
}

// Output:
//   37542512.0

// Sanitizer:
//   nothing
