// The first thread returns with the lock held.
// Not for the GPU: it never ends.
__device__ int lock;

__global__ void enter() {
  while (atomicCAS(&lock, 0, 1) != 0) continue;  // error: deadlock
  if (threadIdx.x == 0) return;
  atomicExch(&lock, 0);
}

int main() {
  enter<<<1, 2>>>();
  cudaDeviceSynchronize();
}
