// The launch puts rows along x and the kernel takes them from y, so most columns stay unwritten.
constexpr int rows = 16, columns = 48;

__global__ void fill(int* image) {
  int column = blockIdx.x * 16 + threadIdx.x, row = blockIdx.y * 16 + threadIdx.y;
  if (row < rows && column < columns) image[row * columns + column] = 1;
}

__global__ void brighten(int* image) {
  image[blockIdx.x * columns + threadIdx.x] += 1;  // error: unset-memory
}

int main() {
  int* image;
  cudaMalloc(&image, rows * columns * sizeof(int));
  fill<<<dim3(rows / 16, columns / 16), dim3(16, 16)>>>(image);
  brighten<<<rows, columns>>>(image);
  cudaFree(image);
}

// Sanitizer:
//   initcheck
