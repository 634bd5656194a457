// The Mandelbrot set in SIZE by SIZE pixels, up to 512 steps, with floats or a complex struct.
#include "harness.hpp"

constexpr int max_dwell = 512;

#ifdef WITH_STRUCT
struct Complex {
  __device__ Complex(float re, float im) : re(re), im(im) {}
  float re, im;
};

__device__ Complex operator+(const Complex& a, const Complex& b) {
  return Complex(a.re + b.re, a.im + b.im);
}
__device__ Complex operator*(const Complex& a, const Complex& b) {
  return Complex(a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re);
}
__device__ float squared_length(const Complex& a) {
  return a.re * a.re + a.im * a.im;
}

__device__ int dwell_at(float re, float im) {
  Complex c(re, im), z = c;
  int dwell = 0;
  for (; dwell < max_dwell && squared_length(z) < 4; ++dwell) z = z * z + c;
  return dwell;
}
#else
__device__ int dwell_at(float re, float im) {
  float x = re, y = im;
  int dwell = 0;
  for (; dwell < max_dwell && x * x + y * y < 4; ++dwell) {
    float next_x = x * x - y * y + re;
    y = 2 * x * y + im;
    x = next_x;
  }
  return dwell;
}
#endif

__global__ void draw(int* dwells, int side) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= side || y >= side) return;
  dwells[y * side + x] = dwell_at(-1.5f + 2.0f * x / side, -1 + 2.0f * y / side);
}

int main(int, char** arguments) {
  const int side = size_from(arguments), blocks = (side + 15) / 16;
  int *dwells, centre;
  cudaMalloc(&dwells, side * side * sizeof(int));
  time_on_device([&] { draw<<<dim3(blocks, blocks), dim3(16, 16)>>>(dwells, side); });
  cudaMemcpy(&centre, dwells + side / 2 * (side + 1), sizeof centre, cudaMemcpyDeviceToHost);
  cudaFree(dwells);
  return centre != max_dwell;
}
