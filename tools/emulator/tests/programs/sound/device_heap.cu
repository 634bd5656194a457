// Memory that kernels allocate outlives them, and a full heap gives a null pointer.
// Environment: CUEMU_PROFILE=1
#include <cstdio>
#include <cstdlib>
#include <cstring>

struct Node {
  int value;
  Node* next;
};
__device__ Node* lists[8];
__managed__ int total;

__global__ void build() {
  int* squares = (int*)malloc(4 * sizeof(int));
  memset(squares, 0, 4 * sizeof(int));
  for (int i = 1; i < 4; ++i) squares[i] = i * i * threadIdx.x;
  for (int i = 0; i < 4; ++i) lists[threadIdx.x] = new Node{squares[i], lists[threadIdx.x]};
  free(squares);
}

__global__ void consume() {
  for (Node* node = lists[7 - threadIdx.x]; node;) {
    atomicAdd(&total, node->value);
    Node* next = node->next;
    delete node;
    node = next;
  }
}

// The profile counts a warp's accesses when it ends, long after the first block is gone.
__global__ void churn() {
  for (int round = 0; round < 1500; ++round) delete new Node{round, nullptr};
}

__global__ void ask_too_much(void** block) {
  *block = malloc(1 << 30);
  printf("%s\n", *block ? "granted" : "refused");
}

int main() {
  cudaDeviceSetLimit(cudaLimitMallocHeapSize, 16 << 20);
  void** block;
  cudaMalloc(&block, sizeof *block);
  build<<<1, 8>>>();
  consume<<<1, 8>>>();
  churn<<<1, 1>>>();
  ask_too_much<<<1, 1>>>(block);
  cudaDeviceSynchronize();
  printf("%d\n", total);
  cudaFree(block);
}

// Output:
//   refused
//   392

// Sanitizer:
//   nothing
