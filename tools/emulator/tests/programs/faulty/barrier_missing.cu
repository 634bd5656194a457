// Threads read each other's slots with no barrier after filling them.
__global__ void reverse(int* out) {
  __shared__ int slots[64];
  slots[threadIdx.x] = threadIdx.x;            // other access
  out[threadIdx.x] = slots[63 - threadIdx.x];  // error: data-race
}

int main() {
  int* out;
  cudaMalloc(&out, 64 * sizeof(int));
  reverse<<<1, 64>>>(out);
  cudaDeviceSynchronize();
  cudaFree(out);
}

// Sanitizer:
//   racecheck
