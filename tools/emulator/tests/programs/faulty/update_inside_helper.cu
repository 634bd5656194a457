// Both threads of each pair swap it, inside a function template.
__device__ int values[4] = {1, 2, 3, 4};

template <typename T>
__device__ void swap(T& a, T& b) {
  T kept = a;       // other access
  a = b, b = kept;  // error: data-race
}

__global__ void reverse() {
  swap(values[threadIdx.x], values[3 - threadIdx.x]);
}

int main() {
  reverse<<<1, 4>>>();
  cudaDeviceSynchronize();
}

// Sanitizer:
//   nothing
