// The first element has no left neighbour.
__global__ void difference(const float* in, float* out) {
  int i = threadIdx.x;
  out[i] = in[i] - in[i - 1];  // error: out-of-bounds
}

int main() {
  float *in, *out;
  cudaMalloc(&in, 50 * sizeof(float));
  cudaMalloc(&out, 50 * sizeof(float));
  cudaMemset(in, 0, 50 * sizeof(float));
  difference<<<1, 50>>>(in, out);
  cudaFree(in);
  cudaFree(out);
}

// Sanitizer:
//   memcheck
