// Kernels and launches in the program's own headers, one of them found through a flag.
// Flags: -Iheaders -DBLOCK=48 -DVERBOSE
#include <cstdio>

#include <fill.cuh>

int main() {
  long* values;
  cudaMallocManaged(&values, 100 * sizeof(long));
  fill(values, 100, 7L);
#ifdef VERBOSE
  printf("%ld %ld\n", values[0], values[99]);
#endif
  cudaFree(values);
}

// Output:
//   7 9

// Sanitizer:
//   nothing
