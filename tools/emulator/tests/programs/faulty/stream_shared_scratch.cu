// Two streams take turns with one buffer, and nothing keeps the turns apart.
__global__ void use(const int* scratch, int* out) {
  *out = *scratch;  // other access
}

int main() {
  int *host, *scratch, *out;
  cudaMallocHost(&host, 2 * sizeof(int));
  cudaMalloc(&scratch, sizeof(int));
  cudaMalloc(&out, sizeof(int));
  host[0] = 1, host[1] = 2;
  cudaStream_t first, second;
  cudaStreamCreate(&first);
  cudaStreamCreate(&second);
  cudaMemcpy(scratch, host, sizeof(int), cudaMemcpyHostToDevice);
  use<<<1, 1, 0, first>>>(scratch, out);
  cudaMemcpyAsync(scratch, host + 1, sizeof(int), cudaMemcpyDefault, second);  // error: stream-race
  cudaFree(scratch);
  cudaFree(out);
  cudaFreeHost(host);
}

// Sanitizer:
//   nothing
