// The product of two ints overflows before it is widened.
__global__ void mark_row(char* image, int row, int width, size_t origin) {
  size_t first = row * width;  // error: arithmetic
  image[first - origin + threadIdx.x] = 1;
}

int main() {
  char* image;
  cudaMalloc(&image, 32);
  mark_row<<<1, 32>>>(image, 50000, 50000, size_t{50000} * 50000);
  cudaFree(image);
}

// Sanitizer:
//   memcheck
