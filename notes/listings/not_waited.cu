// Wrong on purpose: the host reads managed memory too soon. See notes/streams.md.
#include "common/check.hpp"

__global__ void answer(int* result) {
  *result = 42;
}

int main() {
  int* result = nullptr;
  CUDA_CHECK(cudaMallocManaged(&result, sizeof(int)));
  answer<<<1, 1>>>(result);
  CUDA_CHECK(cudaGetLastError());
  const int too_soon = *result;
  CUDA_CHECK(cudaFree(result));
  return too_soon == 42 ? 0 : 1;
}
