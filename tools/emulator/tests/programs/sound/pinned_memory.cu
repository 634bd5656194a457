// Kernels may use host memory that is page-locked, whether allocated so or registered later.
#include <cstdio>
#include <cstdlib>

__global__ void add(int* values, int amount) {
  values[threadIdx.x] += amount;
}

int type_of(const void* pointer) {
  cudaPointerAttributes attributes;
  cudaPointerGetAttributes(&attributes, pointer);
  return attributes.type;
}

int main() {
  const size_t bytes = 32 * sizeof(int);
  int *pinned, *mapped, *alias, *registered = (int*)malloc(bytes), *registered_alias, *device;
  cudaMallocHost(&pinned, bytes);
  cudaHostAlloc(&mapped, bytes, cudaHostAllocMapped);
  cudaHostGetDevicePointer(&alias, mapped, 0);
  cudaHostRegister(registered, bytes, cudaHostRegisterMapped);
  cudaHostGetDevicePointer(&registered_alias, registered, 0);
  cudaMalloc(&device, bytes);
  for (int i = 0; i < 32; ++i) pinned[i] = mapped[i] = registered[i] = i;
  add<<<1, 32>>>(pinned, 100);
  add<<<1, 32>>>(alias, 200);
  add<<<1, 32>>>(registered_alias, 300);
  cudaDeviceSynchronize();
  printf("%d %d %d\n", pinned[31], mapped[31], registered[31]);
  printf("types %d %d %d\n", type_of(&bytes), type_of(pinned), type_of(device + 3));
  cudaHostUnregister(registered);
  free(registered);
  cudaFreeHost(pinned);
  cudaFreeHost(mapped);
  cudaFree(device);
}

// Output:
//   131 231 331
//   types 0 1 2

// Sanitizer:
//   nothing
