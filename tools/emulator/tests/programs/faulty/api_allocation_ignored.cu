// A negative count becomes a huge size, and the failure goes unread.
int main() {
  int n = -1;
  float* values = nullptr;
  cudaMalloc(&values, n * sizeof(float));  // error: api-error
  cudaFree(values);
}

// Sanitizer:
//   memcheck
