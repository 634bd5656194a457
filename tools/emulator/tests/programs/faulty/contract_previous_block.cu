// Each block adds the last sum of the block before, which that block is still changing.
__device__ int sums[128];

__global__ void add_carry() {
  if (blockIdx.x == 0) return;
  int carry = sums[blockIdx.x * 32 - 1];             // other access
  sums[blockIdx.x * 32 + threadIdx.x] += carry + 1;  // error: data-race
}

int main() {
  add_carry<<<4, 32>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
