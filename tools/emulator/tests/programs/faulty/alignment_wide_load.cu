// A 16-byte load needs an address that is a multiple of 16.
__global__ void copy(const int* in, int4* out) {
  out[threadIdx.x] = reinterpret_cast<const int4*>(in)[threadIdx.x];  // error: misaligned
}

int main() {
  int* in;
  int4* out;
  cudaMalloc((void**)&in, 40 * sizeof(int));
  cudaMalloc(&out, 8 * sizeof(int4));
  cudaMemset(in, 0, 40 * sizeof(int));
  copy<<<1, 8>>>(in + 1, out);
  cudaFree(in);
  cudaFree(out);
}

// Sanitizer:
//   memcheck
