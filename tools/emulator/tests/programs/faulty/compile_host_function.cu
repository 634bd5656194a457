// Plain C++ accepts this call, and nvcc does not.
// Not for the GPU: it does not compile.
float square(float x) {
  return x * x;
}

__global__ void apply(float* values) {
  values[threadIdx.x] = square(values[threadIdx.x]);  // error: compile-error
}

int main() {}
