// Times exercise 13.
#include <cublas_v2.h>

#include "checks/support/bench/bench.cuh"
#include "checks/support/bench/cublas.cuh"
#include "exercises/13_matmul/matmul.hpp"

extern "C" void multiply_baseline(const float* a, const float* b, float* c, Sizes sizes);

namespace {

using bench::Random;
using bench::Table;
using Input = bench::Uniform<float>;

// A multiplication and an addition count as two operations.
bench::Work multiply_adds(double count) {
  return {2 * count / 1e12, "TFLOP/s"};
}

// Tests a random element. The k roundings have random signs, so they grow as the root of k; this
// tolerance is some fifty times their usual sum, and too tight for TF32.
struct Mistake {
  const float* c;
  Sizes sizes;
  Random random;

  __device__ double operator()(std::size_t sample) const {
    const Input a{random}, b{random.other()};
    const std::size_t row = random.other(1).bits(sample) % sizes.m;
    const std::size_t column = random.other(2).bits(sample) % sizes.n;
    double sum = 0;
    double size = 0;
    for (std::size_t p = 0; p < sizes.k; ++p) {
      const double term = double{a(row * sizes.k + p)} * b(p * sizes.n + column);
      sum += term;
      size += fabs(term);
    }
    return fabs(c[row * sizes.n + column] - sum) <= 0x1p-24 * sqrt(1.0 * sizes.k) * size ? 0 : 1;
  }
};

struct IsNumber {
  __device__ bool operator()(std::size_t, float value) const { return isfinite(value); }
};

// Independent chains of multiply-adds that touch no memory until the end.
struct Arithmetic {
  static constexpr int chains = 16;
  static constexpr int length = 4096;
  float* out;

  __device__ void operator()(std::size_t i) const {
    float values[chains];
    for (int chain = 0; chain < chains; ++chain) values[chain] = i + chain;
#pragma unroll 32
    for (int step = 0; step < length; ++step) {
      for (float& value : values) value = fmaf(value, value, 0.1F);
    }
    float sum = 0;
    for (const float value : values) sum += value;
    if (sum < 0) *out = sum;
  }
};

void multiplying(Table& table) {
  const bench::Extent extent = table.extent({4096, 4096}, "floats", {4 * sizeof(float)});
  const int m = extent.height, n = extent.width, k = extent.width;
  const Sizes sizes{m, n, k};
  DeviceBuffer<float> a(extent.area()), b(extent.width * k), c(extent.area());
  table.work = multiply_adds(1.0 * m * n * k);
  table.prepare = [&](Random random) {
    bench::fill(a, Input{random});
    bench::fill(b, Input{random.other()});
    bench::poison(c);
  };
  table.verify = [&](Random random) {
    bench::expect_each(c, IsNumber{});
    bench::require(bench::sum(1 << 16, Mistake{c.data(), sizes, random}) == 0,
                   "some of the elements tested are wrong");
  };
  const auto run = [&](auto* multiply) { multiply(a.data(), b.data(), c.data(), sizes); };

  table.baseline("one element a thread, x for the row", [&] { run(BASELINE(multiply_baseline)); });
  table.step("multiply_plain", [&] { run(STEP(multiply_plain)); });
  table.step("multiply_tiled", [&] { run(STEP(multiply_tiled)); });
  table.step("multiply_registers", [&] { run(STEP(multiply_registers)); });
  const auto fast = table.step("multiply_fast", [&] { run(STEP(multiply_fast)); });
  // cuBLAS stores columns where we store rows, so it sees each matrix transposed.
  const auto cublas = table.peer("cublasSgemm, without TF32", [&] {
    const float one = 1;
    const float zero = 0;
    bench::require_cublas(cublasSgemm(bench::cublas(), CUBLAS_OP_N, CUBLAS_OP_N, n, m, k, &one,
                                      b.data(), n, a.data(), k, &zero, c.data(), n));
  });
  constexpr std::size_t threads = 1 << 20;
  table.limit("the arithmetic alone",
              multiply_adds(1.0 * threads * Arithmetic::chains * Arithmetic::length),
              [&] { bench::for_each(threads, Arithmetic{c.data()}); });
  table.target("product against cuBLAS", fast, {cublas}, 0.8);
}

}  // namespace

BENCHMARK(suite) {
  suite.ladder("Multiplying square matrices", multiplying);
}
