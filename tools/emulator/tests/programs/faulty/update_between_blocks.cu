// Only one thread of each block adds, but the blocks still race.
__device__ float total;

__global__ void add_block_sums() {
  if (threadIdx.x == 0) total += blockIdx.x + 1;  // error: data-race
}

int main() {
  add_block_sums<<<8, 32>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
