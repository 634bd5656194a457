// Each half of the warp waits only for itself, and then reads the other half.
__device__ int slots[32], out[32];

__global__ void exchange() {
  int lane = threadIdx.x;
  slots[lane] = lane + 1;  // other access
  __syncwarp(lane < 16 ? 0x0000ffff : 0xffff0000);
  out[lane] = slots[lane ^ 16];  // error: data-race
}

int main() {
  exchange<<<1, 32>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
