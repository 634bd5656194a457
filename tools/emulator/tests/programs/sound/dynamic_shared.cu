// Dynamic shared memory: carved into arrays, under two names, in a template, and past 48 KiB.
#include <cstdio>

__managed__ double result;

__global__ void carve() {
  extern __shared__ double wide[];
  extern __shared__ char bytes[];
  __shared__ int beside;
  int* narrow = (int*)&wide[blockDim.x];
  wide[threadIdx.x] = 0.5 * threadIdx.x;
  narrow[threadIdx.x] = threadIdx.x;
  if (threadIdx.x == 5) beside = 1000;
  __syncthreads();
  if (threadIdx.x == 0) result = ((double*)bytes)[3] + narrow[blockDim.x - 1] + beside;
}

template <typename T>
__global__ void last_of(int count) {
  extern __shared__ __align__(16) unsigned char storage[];
  T* values = reinterpret_cast<T*>(storage);
  for (int i = threadIdx.x; i < count; i += blockDim.x) values[i] = i;
  __syncthreads();
  if (threadIdx.x == 0) result = values[count - 1];
}

void show() {
  cudaDeviceSynchronize();
  printf("%g\n", result);
}

int main() {
  carve<<<1, 40, 40 * (sizeof(double) + sizeof(int))>>>();
  show();
  last_of<short><<<1, 32, 99 * sizeof(short)>>>(99);
  show();
  cudaFuncSetAttribute(last_of<double>, cudaFuncAttributeMaxDynamicSharedMemorySize, 64 << 10);
  last_of<double><<<1, 128, 64 << 10>>>(8192);
  show();
}

// Output:
//   1040.5
//   98
//   8191

// Sanitizer:
//   nothing
