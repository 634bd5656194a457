// Another thread can store a larger value between the test and the exchange.
__device__ int largest;

__global__ void find_largest() {
  int value = threadIdx.x * 37 % 64;
  if (value > largest)            // other access
    atomicExch(&largest, value);  // error: data-race
}

int main() {
  find_largest<<<1, 64>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
