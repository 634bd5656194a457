// A child cannot reach its parent's local variables.
__global__ void child(int* value) {
  *value += 1;
}

__device__ __noinline__ void launch(int* value) {
  child<<<1, 1>>>(value);  // error: child-pointer
}

__global__ void parent() {
  int value = 1;
  launch(&value);
}

int main() {
  parent<<<1, 1>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   memcheck
