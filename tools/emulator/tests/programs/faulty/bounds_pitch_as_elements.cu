// A pitch counts bytes, and is used here as a count of floats.
__global__ void fill(float* image, size_t pitch) {
  image[blockIdx.x * pitch + threadIdx.x] = 1;  // error: out-of-bounds
}

int main() {
  float* image;
  size_t pitch;
  cudaMallocPitch(&image, &pitch, 20 * sizeof(float), 8);
  fill<<<8, 20>>>(image, pitch);
  cudaFree(image);
}

// Sanitizer:
//   memcheck
