// Edges pass through pinned host memory, and the kernel treats the rod's ends itself.
#include <algorithm>
#include <vector>

#include "multi_gpu.hpp"

namespace {

struct Piece {
  int gpu;
  size_t begin, cells;
  float* rod[2];
  cudaStream_t queue;
  cudaEvent_t posted;
};

__global__ void smooth(const float* from, float* to, size_t cells, bool first, bool last) {
  for (size_t i = 1 + threadIdx.x + blockIdx.x * blockDim.x; i <= cells;
       i += blockDim.x * gridDim.x) {
    const float left = first && i == 1 ? 0 : from[i - 1];
    const float right = last && i == cells ? 0 : from[i + 1];
    to[i] = 0.5f * from[i] + 0.25f * (left + right);
  }
}

void move(const Piece& piece, float* to, const float* from, size_t cells) {
  cudaMemcpyAsync(to, from, cells * sizeof(float), cudaMemcpyDefault, piece.queue);
}

}  // namespace

int find_devices(size_t bytes, int* devices) {
  int home = 0, n = 0, found = 0;
  cudaGetDevice(&home);
  cudaGetDeviceCount(&n);
  for (int gpu = 0; gpu < n; ++gpu) {
    size_t spare = 0, all = 0;
    cudaSetDevice(gpu);
    cudaMemGetInfo(&spare, &all);
    if (spare >= bytes) devices[found++] = gpu;
  }
  cudaSetDevice(home);
  return found;
}

void diffuse_async(const float* in, float* out, size_t n, int steps, const int* devices,
                   int count) {
  int home = 0;
  cudaGetDevice(&home);
  const size_t m = std::min<size_t>(count, n);
  float* edges = nullptr;
  cudaMallocHost(&edges, (2 * m * steps + 1) * sizeof(float));
  std::vector<Piece> pieces(m);
  for (size_t k = 0; k < m; ++k) {
    Piece& p = pieces[k];
    p = {devices[k], k * (n / m) + std::min(k, n % m), n / m + (k < n % m)};
    cudaSetDevice(p.gpu);
    for (float*& rod : p.rod) cudaMalloc(&rod, (p.cells + 2) * sizeof(float));
    cudaStreamCreateWithFlags(&p.queue, cudaStreamNonBlocking);
    cudaEventCreate(&p.posted);
    move(p, p.rod[0] + 1, in + p.begin, p.cells);
  }
  for (int t = 0; t < steps; ++t) {
    float* edge = edges + 2 * m * t;
    for (size_t k = 0; k < m; ++k) {
      const Piece& p = pieces[k];
      cudaSetDevice(p.gpu);
      move(p, edge + 2 * k, p.rod[t % 2] + 1, 1);
      move(p, edge + 2 * k + 1, p.rod[t % 2] + p.cells, 1);
      cudaEventRecord(p.posted, p.queue);
    }
    for (size_t k = 0; k < m; ++k) {
      const Piece& p = pieces[k];
      cudaSetDevice(p.gpu);
      if (k > 0) {
        cudaStreamWaitEvent(p.queue, pieces[k - 1].posted, 0);
        move(p, p.rod[t % 2], edge + 2 * k - 1, 1);
      }
      if (k + 1 < m) {
        cudaStreamWaitEvent(p.queue, pieces[k + 1].posted, 0);
        move(p, p.rod[t % 2] + p.cells + 1, edge + 2 * k + 2, 1);
      }
      smooth<<<2, 64, 0, p.queue>>>(p.rod[t % 2], p.rod[1 - t % 2], p.cells, k == 0, k + 1 == m);
    }
  }
  for (const Piece& p : pieces) {
    cudaSetDevice(p.gpu);
    move(p, out + p.begin, p.rod[steps % 2] + 1, p.cells);
    cudaDeviceSynchronize();
    for (float* rod : p.rod) cudaFree(rod);
    cudaStreamDestroy(p.queue);
    cudaEventDestroy(p.posted);
  }
  cudaFreeHost(edges);
  cudaSetDevice(home);
}

void diffuse(const float* in, float* out, size_t n, int steps, const int* devices, int count) {
  diffuse_async(in, out, n, steps, devices, count);
}

void diffuse_once(const float* in, float* out, size_t n, const int* devices, int count) {
  diffuse(in, out, n, 1, devices, count);
}
