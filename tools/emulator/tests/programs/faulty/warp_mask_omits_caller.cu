// The upper half of the warp takes part in a vote whose mask does not name it.
__device__ unsigned out[32];

__global__ void vote() {
  out[threadIdx.x] = __ballot_sync(0x0000ffff, threadIdx.x % 2);  // error: warp-mask
}

int main() {
  vote<<<1, 32>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
