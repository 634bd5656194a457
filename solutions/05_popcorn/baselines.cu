// The usual first attempts at Popcorn, which the benchmark measures the others against.
#include <cmath>

#include "common/check.hpp"
#include "common/device_info.hpp"
#include "popcorn.hpp"

namespace {

constexpr int threads = 128;

int blocks() {
  return 32 * multiprocessor_count();
}

// Slow twice over: pi is a double, which makes each line double, and nothing is merged. With
// `atomic` false it is wrong as well, since threads race to update a pixel.
template <bool atomic>
__global__ void count(float* hits, int width, int height, float a) {
  constexpr double pi = 3.14159265358979323846;
  const int stride = gridDim.x * blockDim.x;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < width * height; i += stride) {
    const int start_row = i / width;
    float x = 5 - 10 * (i % width + 0.5F) / width;
    float y = 10 * (start_row + 0.5F) / height - 5;
    for (int step = 0; step < orbit_steps; ++step) {
      x += a * cos(31.1F * a + y + cos(-43.4F * a + pi * x));
      y += a * cos(-43.3F * a + x + cos(22.2F * a + pi * y));
      const int column = floorf((5 - x) / 10 * width);
      const int row = floorf((y + 5) / 10 * height);
      if (column < 0 || column >= width || row < 0 || row >= height) continue;
      if (atomic) {
        atomicAdd(&hits[row * width + column], 1.0F);
      } else {
        hits[row * width + column] += 1;
      }
    }
  }
}

template <bool atomic>
void clear_and_count(float* hits, int width, int height, float a) {
  CUDA_CHECK(cudaMemset(hits, 0, sizeof *hits * width * height));
  count<atomic><<<blocks(), threads>>>(hits, width, height, a);
  CUDA_CHECK(cudaGetLastError());
}

__device__ float level(Channel channel, double strength) {
  return 1 - channel.depth * pow(strength, static_cast<double>(channel.exponent));
}

// Three powers in double precision, and a plane of floats for each channel.
__global__ void colour(const unsigned* hits, float* planes, int pixels, Palette palette) {
  const int stride = gridDim.x * blockDim.x;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < pixels; i += stride) {
    const float strength = fminf(1, sqrtf(hits[i] / hits_for_full_strength));
    planes[i] = level(palette.red, strength);
    planes[pixels + i] = level(palette.green, strength);
    planes[2 * pixels + i] = level(palette.blue, strength);
  }
}

// The fast step's arithmetic with no counting. The store keeps the compiler from dropping it.
__global__ void follow_orbits(float* ends, int width, int height, float a) {
  constexpr float pi = 3.14159265F;
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= width * height) return;
  const int start_row = i / width;
  float x = 5 - 10 * (i % width + 0.5F) / width;
  float y = 10 * (start_row + 0.5F) / height - 5;
  for (int step = 0; step < orbit_steps; ++step) {
    x += a * __cosf(31.1F * a + y + __cosf(-43.4F * a + pi * x));
    y += a * __cosf(-43.3F * a + x + __cosf(22.2F * a + pi * y));
  }
  ends[i] = x + y;
}

}  // namespace

extern "C" void count_hits_racy(float* hits, int width, int height, float a) {
  clear_and_count<false>(hits, width, height, a);
}

extern "C" void count_hits_atomic(float* hits, int width, int height, float a) {
  clear_and_count<true>(hits, width, height, a);
}

extern "C" void colour_planes(const unsigned* hits, float* planes, int pixels, Palette palette) {
  colour<<<blocks(), threads>>>(hits, planes, pixels, palette);
  CUDA_CHECK(cudaGetLastError());
}

extern "C" void orbits_alone(float* ends, int width, int height, float a) {
  follow_orbits<<<(width * height + threads - 1) / threads, threads>>>(ends, width, height, a);
  CUDA_CHECK(cudaGetLastError());
}
