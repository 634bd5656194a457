// The last block fills part of its tile and sums all of it.
__device__ float in[100], sums[2];

__global__ void sum(int n) {
  __shared__ float tile[64];
  int i = blockIdx.x * 64 + threadIdx.x;
  if (i < n) tile[threadIdx.x] = in[i];
  __syncthreads();
  if (threadIdx.x != 0) return;
  for (int k = 0; k < 64; ++k) sums[blockIdx.x] += tile[k];  // error: unset-memory
}

int main() {
  sum<<<2, 64>>>(100);
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
