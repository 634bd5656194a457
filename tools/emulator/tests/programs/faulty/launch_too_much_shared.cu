// More than 48 KiB of shared memory must be asked for with cudaFuncSetAttribute.
__global__ void stage() {
  extern __shared__ float tile[];
  tile[threadIdx.x] = 0;
}

int main() {
  stage<<<1, 32, 128 * 128 * sizeof(float)>>>();  // error: launch-failed
  cudaDeviceSynchronize();
}

// Sanitizer:
//   memcheck
