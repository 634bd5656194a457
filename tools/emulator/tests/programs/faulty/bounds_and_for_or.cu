// The guard turns away only the threads that are outside in both directions.
__global__ void fill(int* image, int width, int height) {
  int x = threadIdx.x, y = threadIdx.y;
  if (x >= width && y >= height) return;
  image[y * width + x] = 1;  // error: out-of-bounds
}

int main() {
  int* image;
  cudaMalloc(&image, 16 * 10 * sizeof(int));
  fill<<<1, dim3(16, 16)>>>(image, 16, 10);
  cudaFree(image);
}

// Sanitizer:
//   memcheck
