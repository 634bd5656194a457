// A filter reads one weight more than there are.
__constant__ float weights[3] = {1, 2, 1};
__device__ float out;

__device__ float sum(const float* values, int count) {
  float total = 0;
  for (int k = 0; k < count; ++k) total += values[k];  // error: out-of-bounds
  return total;
}

__global__ void filter(int width) {
  out = sum(weights, width);
}

int main() {
  filter<<<1, 1>>>(4);
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
