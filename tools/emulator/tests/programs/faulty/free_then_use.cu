// A copy of the owner frees the buffer when it goes out of scope.
struct Buffer {
  Buffer() { cudaMalloc(&values, 32 * sizeof(int)); }
  ~Buffer() { cudaFree(values); }
  int* values;
};

__global__ void fill(int* values) {
  values[threadIdx.x] = 1;  // error: use-after-free
}

void clear(Buffer buffer) {
  cudaMemset(buffer.values, 0, 32 * sizeof(int));
}

int main() {
  Buffer buffer;
  clear(buffer);
  fill<<<1, 32>>>(buffer.values);
  cudaDeviceSynchronize();
}

// Sanitizer:
//   memcheck
