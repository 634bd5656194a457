// Barriers that also count, here to sort until no thread has swapped.
#include <cstdio>

__managed__ int values[64];

__device__ bool order_pair(int left) {
  if (left + 1 >= 64 || values[left] <= values[left + 1]) return false;
  int larger = values[left];
  values[left] = values[left + 1];
  values[left + 1] = larger;
  return true;
}

__global__ void sort() {
  int swaps = 0;
  bool changed;
  do {
    int even = __syncthreads_count(order_pair(2 * threadIdx.x));
    changed = __syncthreads_or(order_pair(2 * threadIdx.x + 1)) || even > 0;
    swaps += even;
  } while (changed);
  int sorted = __syncthreads_and(values[2 * threadIdx.x] == 2 * threadIdx.x);
  if (threadIdx.x == 0) printf("%d even swaps, sorted %d\n", swaps, sorted != 0);
}

int main() {
  for (int i = 0; i < 64; ++i) values[i] = i * 37 % 64;
  sort<<<1, 32>>>();
  cudaDeviceSynchronize();
}

// Output:
//   488 even swaps, sorted 1

// Sanitizer:
//   nothing
