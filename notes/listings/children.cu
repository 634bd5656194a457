// Each thread launches a grid of the size that its row needs. See notes/dynamic-parallelism.md.
#include <cstdio>
#include <vector>

#include "common/device_buffer.hpp"

__global__ void fill_row(int* row, int value) {
  row[threadIdx.x] = value;
}

__global__ void print_cells(const int* cells, int n) {
  for (int i = 0; i < n; ++i) printf("%d ", cells[i]);
  printf("\n");
}

__device__ void note_launch(int* failure) {
  const cudaError_t status = cudaGetLastError();
  if (status != cudaSuccess) atomicExch(failure, status);
}

__global__ void fill_rows(int* cells, const int* starts, int* failure) {
  const int row = threadIdx.x;
  const int length = starts[row + 1] - starts[row];
  fill_row<<<1, length, 0, cudaStreamFireAndForget>>>(cells + starts[row], row);
  note_launch(failure);

  if (row == 0) {
    print_cells<<<1, 1, 0, cudaStreamTailLaunch>>>(cells, starts[blockDim.x]);
    note_launch(failure);
  }
}

int main() {
  const DeviceBuffer<int> starts(std::vector<int>{0, 2, 7, 10});
  DeviceBuffer<int> cells(10);
  DeviceBuffer<int> failure(1);
  failure.set_to_zero();

  fill_rows<<<1, 3>>>(cells.data(), starts.data(), failure.data());
  CUDA_CHECK(cudaGetLastError());
  CUDA_CHECK(static_cast<cudaError_t>(failure.to_host()[0]));
}
