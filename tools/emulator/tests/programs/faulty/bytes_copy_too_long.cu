// The copy is sized for doubles, and the device buffer for floats.
int main() {
  double values[100] = {};
  float* d_values;
  cudaMalloc(&d_values, 100 * sizeof(float));
  cudaMemcpy(d_values, values, sizeof values, cudaMemcpyHostToDevice);  // error: out-of-bounds
  cudaFree(d_values);
}

// Sanitizer:
//   memcheck
