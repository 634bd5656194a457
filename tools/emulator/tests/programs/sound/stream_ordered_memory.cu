// Memory that is allocated and freed in a stream's order, with no waiting in between.
#include <cstdio>

__global__ void fill(int* values, int amount) {
  values[threadIdx.x] = amount * threadIdx.x;
}
__global__ void add_up(const int* values, int* total) {
  atomicAdd(total, values[threadIdx.x]);
}

int main() {
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  int *total, result;
  cudaMallocAsync(&total, sizeof(int), stream);
  cudaMemsetAsync(total, 0, sizeof(int), stream);
  for (int round = 1; round <= 3; ++round) {
    int* scratch;
    cudaMallocAsync(&scratch, 64 * sizeof(int), stream);
    fill<<<1, 64, 0, stream>>>(scratch, round);
    add_up<<<1, 64, 0, stream>>>(scratch, total);
    cudaFreeAsync(scratch, stream);
  }
  cudaMemcpyAsync(&result, total, sizeof result, cudaMemcpyDeviceToHost, stream);
  cudaFreeAsync(total, stream);
  cudaStreamSynchronize(stream);
  printf("%d\n", result);
  cudaStreamDestroy(stream);
}

// Output:
//   12096

// Sanitizer:
//   nothing
