// No barrier stands between using one tile and loading the next.
__device__ float in[256], out[64];

__global__ void sum_tiles() {
  __shared__ float tile[64];
  float sum = 0;
  for (int start = 0; start < 256; start += 64) {
    tile[threadIdx.x] = in[start + threadIdx.x] + start;  // error: data-race
    __syncthreads();
    for (int k = 0; k < 64; ++k) sum += tile[k];  // other access
  }
  out[threadIdx.x] = sum;
}

int main() {
  sum_tiles<<<1, 64>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   racecheck
