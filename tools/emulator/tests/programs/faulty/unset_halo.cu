// The window has room for a halo that no thread loads.
__device__ float in[32], out[32];

__global__ void smooth() {
  __shared__ float window[34];
  int i = threadIdx.x;
  window[i + 1] = in[i];
  __syncthreads();
  out[i] = window[i] + window[i + 1] + window[i + 2];  // error: unset-memory
}

int main() {
  smooth<<<1, 32>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
