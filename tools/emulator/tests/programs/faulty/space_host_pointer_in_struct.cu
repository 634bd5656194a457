// The struct is copied to the device, and the array that it points to is not.
struct Vector {
  float* values;
  int size;
};

__global__ void clear(Vector* vector) {
  if (threadIdx.x < vector->size) vector->values[threadIdx.x] = 0;  // error: host-pointer
}

int main() {
  static float values[8];
  Vector vector = {values, 8}, *d_vector;
  cudaMalloc(&d_vector, sizeof vector);
  cudaMemcpy(d_vector, &vector, sizeof vector, cudaMemcpyHostToDevice);
  clear<<<1, 32>>>(d_vector);
  cudaFree(d_vector);
}

// Sanitizer:
//   memcheck
