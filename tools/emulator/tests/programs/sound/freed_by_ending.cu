// Many short programs leave their buffers for the end of the process to free. They also use the C
// library without including it, since nvcc includes it for them.
#include <stdio.h>

__global__ void root(float* value) {
  *value = sqrtf(fabsf(*value));
}

int main() {
  float value = strtod("-6.25", nullptr), *d_value;
  cudaMalloc(&d_value, sizeof value);  // remark: leak
  cudaMemcpy(d_value, &value, sizeof value, cudaMemcpyHostToDevice);
  root<<<1, 1>>>(d_value);
  cudaMemcpy(&value, d_value, sizeof value, cudaMemcpyDeviceToHost);
  printf("%g %d\n", value, (int)strlen("four"));
}

// Output:
//   2.5 4

// Sanitizer:
//   memcheck
