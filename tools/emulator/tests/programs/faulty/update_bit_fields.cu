// Bit fields of one word cannot be written apart.
struct Flags {
  unsigned left : 1, right : 1;
};
__device__ Flags flags;

__global__ void mark() {
  if (threadIdx.x == 0) flags.left = 1;    // other access
  if (threadIdx.x == 32) flags.right = 1;  // error: data-race
}

int main() {
  mark<<<1, 64>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
