// cudaFree may follow a launch at once, and a blocking copy has read its source when it returns.
#include <cstdio>

__managed__ int total;

__global__ void add_up(const int* values) {
  atomicAdd(&total, values[threadIdx.x]);
}

int main() {
  int staging[32];
  for (int round = 1; round <= 2; ++round) {
    for (int& value : staging) value = round;
    int* values;
    cudaMalloc(&values, sizeof staging);
    cudaMemcpy(values, staging, sizeof staging, cudaMemcpyHostToDevice);
    add_up<<<1, 32>>>(values);
    cudaFree(values);
  }
  cudaFree(nullptr);
  cudaDeviceSynchronize();
  printf("%d\n", total);
}

// Output:
//   96

// Sanitizer:
//   nothing
