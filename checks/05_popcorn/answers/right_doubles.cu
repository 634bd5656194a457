// Doubles throughout, a kernel that clears, odd block shapes, and hits merged only in the thread.
#include "common/check.hpp"
#include "popcorn.hpp"

__global__ void zero(unsigned* hits, size_t n) {
  for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
    hits[i] = 0;
  }
}

__device__ void orbit(unsigned* hits, int px, int py, int w, int h, double a, bool merge) {
  const double pi = 3.141592653589793;
  double x = 5 - (px + 0.5) * 10 / w;
  double y = (py + 0.5) * 10 / h - 5;
  long last = -1;
  unsigned waiting = 0;
  for (int t = 0; t < 64; t++) {
    x += a * cos(31.1 * a + y + cos(-43.4 * a + pi * x));
    y += a * cos(-43.3 * a + x + cos(22.2 * a + pi * y));
    if (x > 5 || x <= -5 || y < -5 || y >= 5) continue;
    const long at = long((y + 5) / 10 * h) * w + long((5 - x) / 10 * w);
    if (waiting > 0 && (at != last || !merge)) {
      atomicAdd(hits + last, waiting);
      waiting = 0;
    }
    last = at;
    waiting++;
  }
  if (waiting > 0) atomicAdd(hits + last, waiting);
}

__global__ void flat(unsigned* hits, int w, int h, float a, bool merge) {
  for (long i = blockIdx.x * blockDim.x + threadIdx.x; i < long(w) * h; i += 5 * 96) {
    orbit(hits, i % w, i / w, w, h, a, merge);
  }
}

__global__ void by_rows(unsigned* hits, int w, int h, float a) {
  for (int px = threadIdx.x; px < w; px += blockDim.x) orbit(hits, px, blockIdx.y, w, h, a, false);
}

__global__ void paint(const unsigned* hits, unsigned char* bytes, size_t n, Palette p) {
  const size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (i >= n) return;
  const double s = hits[i] >= 1000 ? 1 : sqrt(hits[i] / 1000.0);
  const Channel channels[] = {p.red, p.green, p.blue};
  for (int c = 0; c < 3; c++) {
    bytes[4 * i + c] = lrint(255 * (1 - channels[c].depth * pow(s, double(channels[c].exponent))));
  }
  bytes[4 * i + 3] = 255;
}

void count_hits_1d(unsigned* hits, int width, int height, float a) {
  zero<<<4, 64>>>(hits, size_t(width) * height);
  flat<<<5, 96>>>(hits, width, height, a, false);
}

void count_hits_2d(unsigned* hits, int width, int height, float a) {
  zero<<<4, 64>>>(hits, size_t(width) * height);
  if (height > 0) by_rows<<<dim3(1, height), 50>>>(hits, width, height, a);
}

void colour_hits(const unsigned* hits, Rgba* image, size_t pixels, Palette palette) {
  paint<<<pixels / 100 + 1, 100>>>(hits, &image->red, pixels, palette);
}

void draw_popcorn(Rgba* image, int width, int height, float a, Palette palette) {
  const size_t n = size_t(width) * height;
  unsigned* memory;
  CUDA_CHECK(cudaMalloc(&memory, 8 * n + 8));
  count_hits_2d(memory, width, height, a);
  colour_hits(memory, reinterpret_cast<Rgba*>(memory + n), n, palette);
  CUDA_CHECK(cudaMemcpy(image, memory + n, 4 * n, cudaMemcpyDefault));
  CUDA_CHECK(cudaFree(memory));
}

void count_hits_fast(unsigned* hits, int width, int height, float a) {
  zero<<<4, 64>>>(hits, size_t(width) * height);
  flat<<<5, 96>>>(hits, width, height, a, true);
}
