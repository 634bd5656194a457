// A non-blocking stream does not wait for the default stream, where the total is cleared.
__global__ void count(int* total) {
  atomicAdd(total, 1);  // error: stream-race
}

int main() {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  int* total;
  cudaMalloc(&total, sizeof(int));
  cudaMemsetAsync(total, 0, sizeof(int));  // other access
  count<<<1, 32, 0, stream>>>(total);
  cudaFree(total);
}

// Sanitizer:
//   nothing
