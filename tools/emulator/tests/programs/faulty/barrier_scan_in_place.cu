// Each step reads a slot that its owner is updating in the same step.
__device__ int out[64];

__global__ void scan() {
  __shared__ int sums[64];
  int i = threadIdx.x;
  sums[i] = i + 1;
  for (int offset = 1; offset < 64; offset *= 2) {
    __syncthreads();
    if (i >= offset) sums[i] += sums[i - offset];  // error: data-race
  }
  out[i] = sums[i];
}

int main() {
  scan<<<1, 64>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   racecheck
