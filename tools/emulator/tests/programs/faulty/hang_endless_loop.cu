// An unsigned counter is never below zero.
// Not for the GPU: it never ends.
// Environment: CUEMU_MAX_STEPS=10000000
__device__ unsigned total;

__global__ void count_down(unsigned lowest) {
  for (unsigned i = 10; i >= lowest; --i) total += i;  // error: endless-loop
}

int main() {
  count_down<<<1, 1>>>(0);
  cudaDeviceSynchronize();
}
