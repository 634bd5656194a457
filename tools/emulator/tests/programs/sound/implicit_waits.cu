// The less obvious things that order work: the default stream, a blocking copy, a query that
// succeeds, and a host function.
#include <cstdio>

__managed__ int value;

__global__ void append(int digit) {
  value = 10 * value + digit;
}
void CUDART_CB append_on_host(void* digit) {
  value = 10 * value + *(int*)digit;
}

int main() {
  cudaStream_t a, b;
  cudaStreamCreate(&a);
  cudaStreamCreate(&b);
  int *unrelated, digit = 6;
  cudaMalloc(&unrelated, sizeof(int));
  cudaMemset(unrelated, 0, sizeof(int));

  append<<<1, 1, 0, a>>>(1);
  append<<<1, 1>>>(2);
  append<<<1, 1, 0, b>>>(3);
  int copy;
  cudaMemcpy(&copy, unrelated, sizeof copy, cudaMemcpyDeviceToHost);
  printf("%d\n", value);

  append<<<1, 1, 0, a>>>(4);
  while (cudaStreamQuery(a) == cudaErrorNotReady) continue;
  printf("%d\n", value);

  cudaEvent_t done;
  cudaEventCreate(&done);
  append<<<1, 1, 0, b>>>(5);
  cudaLaunchHostFunc(b, append_on_host, &digit);
  append<<<1, 1, 0, b>>>(7);
  cudaEventRecord(done, b);
  while (cudaEventQuery(done) == cudaErrorNotReady) continue;
  printf("%d, %s\n", value, cudaGetErrorName(cudaGetLastError()));
  cudaEventDestroy(done);
  cudaStreamDestroy(a);
  cudaStreamDestroy(b);
  cudaFree(unrelated);
}

// Output:
//   123
//   1234
//   1234567, cudaSuccess

// Sanitizer:
//   nothing
