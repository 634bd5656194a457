// A buffer may be copied whole when only its written part is then used.
#include <cstdio>

__global__ void keep_multiples(int* kept, int* count) {
  if (threadIdx.x % 7 == 0) kept[atomicAdd(count, 1)] = threadIdx.x;
}

int main() {
  int kept[64], count, *d_kept, *d_spare, *d_count;
  cudaMalloc(&d_kept, sizeof kept);
  cudaMalloc(&d_spare, sizeof kept);
  cudaMalloc(&d_count, sizeof count);
  cudaMemset(d_count, 0, sizeof count);
  keep_multiples<<<1, 64>>>(d_kept, d_count);
  cudaMemcpy(d_spare, d_kept, sizeof kept, cudaMemcpyDeviceToDevice);
  cudaMemcpy(kept, d_spare, sizeof kept, cudaMemcpyDeviceToHost);
  cudaMemcpy(&count, d_count, sizeof count, cudaMemcpyDeviceToHost);
  int sum = 0;
  for (int i = 0; i < count; ++i) sum += kept[i];
  printf("%d values sum to %d\n", count, sum);
  cudaFree(d_kept);
  cudaFree(d_spare);
  cudaFree(d_count);
}

// Output:
//   10 values sum to 315

// Sanitizer:
//   initcheck
