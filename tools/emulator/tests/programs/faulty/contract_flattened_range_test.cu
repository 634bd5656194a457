// Testing only the flattened index lets a thread past the right edge write into the next row.
__device__ int image[10 * 10];

__global__ void paint(int width, int height) {
  int pixel = threadIdx.y * width + threadIdx.x;
  if (pixel < width * height) image[pixel] = threadIdx.x;  // error: data-race
}

int main() {
  paint<<<1, dim3(16, 16)>>>(10, 10);
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
