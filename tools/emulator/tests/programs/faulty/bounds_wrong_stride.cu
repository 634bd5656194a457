// Rows are a width apart, and not a height.
__global__ void fill(int* image, int height) {
  image[blockIdx.x * height + threadIdx.x] = 1;  // error: out-of-bounds
}

int main() {
  const int width = 10, height = 30;
  int* image;
  cudaMalloc(&image, width * height * sizeof(int));
  fill<<<height, width>>>(image, height);
  cudaFree(image);
}

// Sanitizer:
//   memcheck
