// Lanes 12 to 19 read from lanes that are not in the mask.
__device__ int out[32];

__global__ void add_neighbour() {
  int lane = threadIdx.x;
  if (lane < 20) out[lane] = lane + __shfl_down_sync(0x000fffff, lane, 8);  // error: warp-mask
}

int main() {
  add_neighbour<<<1, 32>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
