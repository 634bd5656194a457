// The emulator runs C++, and not PTX.
__device__ unsigned lanes[32];

__global__ void find_lane() {
  unsigned lane;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));  // error: unsupported
  lanes[threadIdx.x] = lane;
}

int main() {
  find_lane<<<1, 32>>>();
  cudaDeviceSynchronize();
}
