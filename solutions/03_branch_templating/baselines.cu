// The usual first kernels, which the benchmark measures the others against. Each is a grid-stride
// loop on 1024 blocks of 1024 threads.
#include <cstddef>

#include "common/check.hpp"

namespace {

constexpr int blocks = 1024;
constexpr int threads = 1024;

struct RunTimeFlag {
  bool use_sine;
  __device__ float operator()(float x) const { return use_sine ? sinf(x) : cosf(x); }
};

template <bool use_sine>
struct Templated {
  __device__ float operator()(float x) const { return use_sine ? sinf(x) : cosf(x); }
};

template <bool use_sine>
struct Intrinsic {
  __device__ float operator()(float x) const { return use_sine ? __sinf(x) : __cosf(x); }
};

template <typename Function>
__global__ void repeat(const float* in, float* out, std::size_t n, int repeats, Function function) {
  const std::size_t stride = gridDim.x * blockDim.x;
  for (std::size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += stride) {
    float x = in[i];
    for (int k = 0; k < repeats; ++k) x = function(x);
    out[i] = x;
  }
}

template <typename Function>
void launch(const float* in, float* out, std::size_t n, int repeats, Function function) {
  repeat<<<blocks, threads>>>(in, out, n, repeats, function);
  CUDA_CHECK(cudaGetLastError());
}

}  // namespace

extern "C" {

void flag_baseline(const float* in, float* out, std::size_t n, int repeats, bool use_sine) {
  launch(in, out, n, repeats, RunTimeFlag{use_sine});
}

void templated_baseline(const float* in, float* out, std::size_t n, int repeats, bool use_sine) {
  if (use_sine) {
    launch(in, out, n, repeats, Templated<true>{});
  } else {
    launch(in, out, n, repeats, Templated<false>{});
  }
}

void intrinsic_baseline(const float* in, float* out, std::size_t n, int repeats, bool use_sine) {
  if (use_sine) {
    launch(in, out, n, repeats, Intrinsic<true>{});
  } else {
    launch(in, out, n, repeats, Intrinsic<false>{});
  }
}
}
