// One thread waits for a flag that is raised after the barrier, which waits for that thread.
// Not for the GPU: it never ends.
__device__ int flag;

__global__ void wait_for_each_other() {
  if (threadIdx.x == 0)
    while (atomicAdd(&flag, 0) == 0) continue;  // error: deadlock
  __syncthreads();
  if (threadIdx.x == 32) atomicExch(&flag, 1);
}

int main() {
  wait_for_each_other<<<1, 64>>>();
  cudaDeviceSynchronize();
}
