// Times exercise 07.
#include <cmath>

#include <cublas_v2.h>

#include "checks/support/bench/bench.cuh"
#include "checks/support/bench/cublas.cuh"
#include "checks/support/bench/read_limit.cuh"
#include "exercises/07_dot_product/dot.hpp"

extern "C" void dot_baseline(const double* a, const double* b, std::size_t n, double* result);

namespace {

using bench::Random;
using bench::Table;

struct Input {
  Random random;
  __device__ double operator()(std::size_t i) const { return random.uniform(i, 0.5, 1.5); }
};

// Each product is about 1, and the rounding errors of the whole sum are far below 0.01.
void expect_dot_product(double result, Random random, std::size_t n) {
  const Input a{random};
  const Input b{random.other()};
  const double truth = bench::sum(n, [=] __device__(std::size_t i) { return a(i) * b(i); });
  bench::require(std::abs(result - truth) <= 0.01, "the result is wrong");
}

// Like the steps, it leaves its result on the device.
void cublas_dot(const double* a, const double* b, std::size_t n, double* result) {
  bench::require_cublas(cublasSetPointerMode(bench::cublas(), CUBLAS_POINTER_MODE_DEVICE));
  bench::require_cublas(cublasDdot(bench::cublas(), n, a, 1, b, 1, result));
}

void dot_product(Table& table) {
  const std::size_t n = table.count(1 << 27, "pairs of doubles", {2 * sizeof(double)});
  // One allocation, so that the limit reads both in one kernel. Each starts on a tile's boundary.
  const std::size_t padded = (n + tile_size - 1) / tile_size * tile_size;
  DeviceBuffer<double> both(2 * padded), result(1);
  table.work = bench::bytes(2.0 * n * sizeof(double));
  table.prepare = [&](Random random) {
    const Input a{random};
    const Input b{random.other()};
    bench::fill(both, [=] __device__(std::size_t i) { return i < padded ? a(i) : b(i - padded); });
    bench::poison(result);
  };
  table.verify = [&](Random random) { expect_dot_product(result.to_host()[0], random, n); };
  const auto run = [&](auto* dot) { dot(both.data(), both.data() + padded, n, result.data()); };

  table.baseline("an atomic for each product", [&] { run(BASELINE(dot_baseline)); });
  table.step("dot_atomic", [&] { run(STEP(dot_atomic)); });
  table.step("dot_shuffled", [&] { run(STEP(dot_shuffled)); });
  const auto fast = table.step("dot_fast", [&] { run(STEP(dot_fast)); });
  const auto cublas = table.peer("cublasDdot", [&] { run(cublas_dot); });
  bench::read_limit(table, both);
  table.target("dot product against cuBLAS", fast, {cublas}, 1.0);
}

}  // namespace

BENCHMARK(suite) {
  suite.ladder("Dot product", dot_product);
}
