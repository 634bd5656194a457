// With the &, the symbol is a temporary pointer on the host.
__constant__ float scale;

int main() {
  float value = 2;
  cudaMemcpyToSymbol(&scale, &value, sizeof value);  // error: api-error
}

// Sanitizer:
//   memcheck
