// Squares SIZE doubles, one a thread.
#include "harness.hpp"

__global__ void square(const double* in, double* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = in[i] * in[i];
}

int main(int, char** arguments) {
  const int n = size_from(arguments);
  double *in, *out, last;
  cudaMalloc(&in, n * sizeof(double));
  cudaMalloc(&out, n * sizeof(double));
  fill_with(in, n, 3.0);
  time_on_device([&] { square<<<(n + 255) / 256, 256>>>(in, out, n); });
  cudaMemcpy(&last, out + n - 1, sizeof last, cudaMemcpyDeviceToHost);
  cudaFree(in);
  cudaFree(out);
  return last != 9;
}
