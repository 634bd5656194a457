// The destination comes first.
int main() {
  int values[16] = {}, *d_values;
  cudaMalloc(&d_values, sizeof values);
  cudaMemcpy(values, d_values, sizeof values, cudaMemcpyHostToDevice);  // error: api-error
  cudaFree(d_values);
}

// Sanitizer:
//   memcheck
