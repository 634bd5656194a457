// A tail launch runs after its parent and all of the parent's other children.
#include <cstdio>

__device__ int parts[4][16], written_last;

__global__ void fill(int part) {
  parts[part][threadIdx.x] = part * threadIdx.x;
}

__global__ void report(int order) {
  int sum = written_last;
  for (auto& part : parts)
    for (int value : part) sum += value;
  written_last = 0;
  printf("tail %d: %d\n", order, sum);
}

__global__ void parent() {
  if (threadIdx.x == 0) {
    report<<<1, 1, 0, cudaStreamTailLaunch>>>(1);
    report<<<1, 1, 0, cudaStreamTailLaunch>>>(2);
  }
  fill<<<1, 16, 0, cudaStreamFireAndForget>>>(threadIdx.x);
  if (threadIdx.x == 3) written_last = 10000;
}

int main() {
  parent<<<1, 4>>>();
  cudaDeviceSynchronize();
}

// Output:
//   tail 1: 10720
//   tail 2: 720

// Sanitizer:
//   nothing
