// The counter may be seen before the result that it announces.
__device__ int partial[8], finished, total;

__global__ void sum() {
  partial[blockIdx.x] = blockIdx.x + 1;  // other access
  if (atomicAdd(&finished, 1) != 7) return;
  for (int block = 0; block < 8; ++block) total += partial[block];  // error: data-race
}

int main() {
  sum<<<8, 1>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
