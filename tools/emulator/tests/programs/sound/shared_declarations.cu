// Shared variables at file scope, in a device function, in a loop, and of every shape.
#include <cstdio>
#include <type_traits>

struct Range {
  int low, high;
};

__shared__ int everywhere[32];
extern __shared__ float sized_at_launch[];
__managed__ int results[2];

__device__ int neighbour() {
  return everywhere[(threadIdx.x + 1) % 32];
}

template <int size>
__device__ int reversed(int value) {
  static __shared__ int slots[size];
  static_assert(std::is_same_v<decltype(slots), int[size]>);
  slots[threadIdx.x] = value;
  __syncthreads();
  value = slots[size - 1 - threadIdx.x];
  __syncthreads();
  return value;
}

__global__ void use_all() {
  __shared__ Range range;
  __shared__ int *pointer, scalar, cube[2][2][2];
  volatile __shared__ float flag;
  everywhere[threadIdx.x] = threadIdx.x + 100 * blockIdx.x;
  sized_at_launch[threadIdx.x] = 2;
  if (threadIdx.x == 9) range = {1, 4}, scalar = 7, pointer = &scalar, cube[1][1][1] = 8, flag = 1;
  __syncthreads();
  int sum = reversed<32>(reversed<32>(neighbour()) + threadIdx.x);
  for (int round = 0; round < 2; ++round) {
    __shared__ int kept;
    if (threadIdx.x == 0) kept = round == 0 ? 5 : kept + 1, sum += kept;
  }
  if (threadIdx.x == 0)
    results[blockIdx.x] =
        sum + range.high + *pointer + cube[1][1][1] + flag + sized_at_launch[31] + sizeof cube;
}

int main() {
  use_all<<<2, 32, 32 * sizeof(float)>>>();
  cudaDeviceSynchronize();
  printf("%d %d\n", results[0], results[1]);
}

// Output:
//   97 197

// Sanitizer:
//   nothing
