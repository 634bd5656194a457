// Follows an orbit of 64 steps from each of SIZE by SIZE pixels, and counts hits with atomics.
#include <cmath>

#include "harness.hpp"

__global__ void follow_orbits(unsigned* hits, int side, float a) {
  const float pi = 3.14159265f;
  int pixel = blockIdx.x * blockDim.x + threadIdx.x;
  if (pixel >= side * side) return;
  int first_column = pixel % side, first_row = pixel / side;
  float x = 5 - 10 * (first_column + 0.5f) / side, y = 10 * (first_row + 0.5f) / side - 5;
  for (int step = 0; step < 64; ++step) {
    x += a * cosf(31.1f * a + y + cosf(-43.4f * a + pi * x));
    y += a * cosf(-43.3f * a + x + cosf(22.2f * a + pi * y));
    int column = floorf((5 - x) / 10 * side), row = floorf((y + 5) / 10 * side);
    if (column < 0 || column >= side || row < 0 || row >= side) continue;
    atomicAdd(&hits[row * side + column], 1);
  }
}

int main(int, char** arguments) {
  const int side = size_from(arguments), pixels = side * side;
  unsigned* hits;
  cudaMallocManaged(&hits, pixels * sizeof(unsigned));
  cudaMemset(hits, 0, pixels * sizeof(unsigned));
  time_on_device([&] { follow_orbits<<<(pixels + 255) / 256, 256>>>(hits, side, 0.1f); });
  long total = 0;
  for (int i = 0; i < pixels; ++i) total += hits[i];
  cudaFree(hits);
  return total < 32L * pixels || total > 64L * pixels;  // most points stay in view
}
