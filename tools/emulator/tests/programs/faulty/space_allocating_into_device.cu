// cudaMalloc stores its result through a host pointer, and this one points into the device.
int main() {
  float** rows;
  cudaMalloc(&rows, 4 * sizeof(float*));
  cudaMalloc(&rows[0], 100 * sizeof(float));  // error: device-pointer
  cudaFree(rows);
}

// Sanitizer:
//   nothing
