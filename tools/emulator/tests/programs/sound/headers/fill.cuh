#pragma once

#include "index.cuh"

template <typename T>
__global__ void fill_kernel(T* values, int n, T value) {
  if (thread_index() < n) values[thread_index()] = value + blockIdx.x;
}

template <typename T>
void fill(T* values, int n, T value) {
  fill_kernel<T><<<(n + BLOCK - 1) / BLOCK, BLOCK>>>(values, n, value);
  cudaDeviceSynchronize();
}
