// The unrolled last warp of old reductions: volatile does not keep lanes in step.
__device__ int total;

__global__ void sum() {
  volatile __shared__ int values[64];
  int i = threadIdx.x;
  values[i] = i;
  __syncthreads();
  if (i >= 32) return;
  for (int offset = 32; offset > 0; offset /= 2)
    values[i] = values[i] + values[i + offset];  // error: data-race
  if (i == 0) total = values[0];
}

int main() {
  sum<<<1, 64>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   racecheck
