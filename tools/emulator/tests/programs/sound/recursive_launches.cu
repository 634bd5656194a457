// A kernel that halves its range and launches itself.
#include <cstdio>

__managed__ int depths[37], launches;

__global__ void split(int first, int count, int depth) {
  int half = count / 2;
  first += threadIdx.x * half;
  count = threadIdx.x == 0 ? half : count - half;
  if (count == 1) {
    depths[first] = depth;
    return;
  }
  atomicAdd(&launches, 1);
  split<<<1, 2, 0, cudaStreamFireAndForget>>>(first, count, depth + 1);
}

int main() {
  split<<<1, 2>>>(0, 37, 1);
  cudaDeviceSynchronize();
  printf("%d launches, depths %d to %d\n", launches, depths[0], depths[36]);
}

// Output:
//   35 launches, depths 5 to 6

// Sanitizer:
//   nothing
