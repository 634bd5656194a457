// Calls that fail and are checked. The last error stays until it is read.
#include <cstdio>

#define SHOW(call) show(#call, call)

void show(const char* call, cudaError_t status) {
  printf("%s: %d %s\n", call, status, cudaGetErrorName(status));
  cudaGetLastError();
}

int main() {
  void* memory;
  cudaError_t status = cudaMalloc(&memory, size_t{1} << 50);
  printf("%s\n", cudaGetErrorString(status));
  printf("%d", cudaSetDevice(0));
  printf(" %d", cudaPeekAtLastError());
  printf(" %d", cudaGetLastError());
  printf(" %d\n", cudaGetLastError());

  int number;
  float time;
  cudaDeviceProp card;
  cudaStream_t stream;
  cudaEvent_t fresh, untimed;
  cudaEventCreate(&fresh);
  cudaEventCreateWithFlags(&untimed, cudaEventDisableTiming);
  cudaEventRecord(untimed);
  cudaEventSynchronize(untimed);
  SHOW(cudaMalloc(&memory, 0));
  SHOW(cudaMalloc(nullptr, 4));
  SHOW(cudaMemcpy(nullptr, nullptr, 0, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy(&number, &time, 4, (cudaMemcpyKind)7));
  SHOW(cudaSetDevice(99));
  SHOW(cudaGetDeviceProperties(&card, -1));
  SHOW(cudaDeviceGetAttribute(&number, cudaDevAttrWarpSize, 99));
  SHOW(cudaDeviceEnablePeerAccess(0, 0));
  SHOW(cudaStreamCreateWithFlags(&stream, 99));
  SHOW(cudaEventQuery(fresh));
  SHOW(cudaEventElapsedTime(&time, fresh, fresh));
  SHOW(cudaEventElapsedTime(&time, untimed, untimed));
  SHOW(cudaHostUnregister(&number));
  cudaEventDestroy(fresh);
  cudaEventDestroy(untimed);
}

// Output:
//   out of memory
//   0 2 2 0
//   cudaMalloc(&memory, 0): 0 cudaSuccess
//   cudaMalloc(nullptr, 4): 1 cudaErrorInvalidValue
//   cudaMemcpy(nullptr, nullptr, 0, cudaMemcpyHostToDevice): 0 cudaSuccess
//   cudaMemcpy(&number, &time, 4, (cudaMemcpyKind)7): 21 cudaErrorInvalidMemcpyDirection
//   cudaSetDevice(99): 101 cudaErrorInvalidDevice
//   cudaGetDeviceProperties(&card, -1): 101 cudaErrorInvalidDevice
//   cudaDeviceGetAttribute(&number, cudaDevAttrWarpSize, 99): 101 cudaErrorInvalidDevice
//   cudaDeviceEnablePeerAccess(0, 0): 217 cudaErrorPeerAccessUnsupported
//   cudaStreamCreateWithFlags(&stream, 99): 1 cudaErrorInvalidValue
//   cudaEventQuery(fresh): 0 cudaSuccess
//   cudaEventElapsedTime(&time, fresh, fresh): 400 cudaErrorInvalidResourceHandle
//   cudaEventElapsedTime(&time, untimed, untimed): 400 cudaErrorInvalidResourceHandle
//   cudaHostUnregister(&number): 713 cudaErrorHostMemoryNotRegistered

// Sanitizer:
//   memcheck
