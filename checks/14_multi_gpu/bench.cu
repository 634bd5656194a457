// Times exercise 14. Parts are dealt out among the cards, so one card may stand in for several.
#include <cmath>
#include <vector>

#include "checks/support/bench/bench.cuh"
#include "exercises/14_multi_gpu/multi_gpu.hpp"

extern "C" void diffuse_whole(const float* in, float* out, std::size_t n, int steps);

namespace {

using bench::Random;
using bench::Table;

constexpr int steps = 200;

// Cell i after all the steps, in closed form: the sum of the cells within reach, with binomial
// weights. A rod that is held at 0 behaves as if its mirror image, negated, lay beyond each end.
__device__ double diffused(const float* rod, std::ptrdiff_t n, std::ptrdiff_t i) {
  double weight = exp2(-2.0 * steps);
  double sum = 0;
  for (int k = 0; k <= 2 * steps; ++k) {
    const std::ptrdiff_t j = i + k - steps;
    if (j < -1) sum -= weight * rod[-2 - j];
    if (j >= 0 && j < n) sum += weight * rod[j];
    if (j > n) sum -= weight * rod[2 * n - j];
    weight *= (2.0 * steps - k) / (k + 1);
  }
  return sum;
}

struct Rod {
  std::size_t n;
  bench::HostBuffer<float> in, out;
  DeviceBuffer<float> start, result;

  explicit Rod(Table& table)
      : n(table.count(1 << 24, "cells", {4 * sizeof(float), 2 * sizeof(float)})),
        in(n, bench::HostMemory::pinned),
        out(n, bench::HostMemory::pinned),
        start(n),
        result(n) {}
};

// The tolerance is the checker's, for values below 1.
void set_task(Table& table, Rod& rod) {
  table.clock = bench::Clock::wall;
  table.work = bench::bytes(2.0 * steps * rod.in.bytes());
  table.prepare = [&](Random random) {
    bench::fill(rod.start, [=] __device__(std::size_t i) { return random.uniform(i); });
    CUDA_CHECK(cudaMemcpy(rod.in.data(), rod.start.data(), rod.in.bytes(), cudaMemcpyDefault));
    bench::poison(rod.out);
  };
  table.verify = [&](Random) {
    CUDA_CHECK(cudaMemcpy(rod.result.data(), rod.out.data(), rod.out.bytes(), cudaMemcpyDefault));
    const float* start = rod.start.data();
    const std::size_t n = rod.n;
    bench::expect_each(rod.result, [=] __device__(std::size_t i, float value) {
      return fabs(value - diffused(start, n, i)) <= steps * 3 * 0x1p-24;
    });
  };
}

int card_count() {
  int cards = 0;
  CUDA_CHECK(cudaGetDeviceCount(&cards));
  return cards;
}

std::vector<int> deal(int parts) {
  const int cards = card_count();
  std::vector<int> devices(parts);
  for (int k = 0; k < parts; ++k) devices[k] = k % cards;
  return devices;
}

void time_both(Table& table, Rod& rod, int parts, const std::string& suffix) {
  const std::vector<int> devices = deal(parts);
  const float* in = rod.in.data();
  float* out = rod.out.data();
  table.step("diffuse" + suffix,
             [&] { STEP(diffuse)(in, out, rod.n, steps, devices.data(), parts); });
  table.step("diffuse_async" + suffix,
             [&] { STEP(diffuse_async)(in, out, rod.n, steps, devices.data(), parts); });
}

void diffusion(Table& table) {
  Rod rod(table);
  set_task(table, rod);
  table.baseline("the whole rod on one card",
                 [&] { BASELINE(diffuse_whole)(rod.in.data(), rod.out.data(), rod.n, steps); });
  time_both(table, rod, 2, ", 2 parts");
  table.limit("one card: both transfers, and a copy a step", [&] {
    const std::size_t bytes = rod.in.bytes();
    CUDA_CHECK(cudaMemcpy(rod.start.data(), rod.in.data(), bytes, cudaMemcpyDefault));
    for (int step = 0; step < steps; ++step) {
      CUDA_CHECK(cudaMemcpy(rod.result.data(), rod.start.data(), bytes, cudaMemcpyDefault));
    }
    CUDA_CHECK(cudaMemcpy(rod.out.data(), rod.result.data(), bytes, cudaMemcpyDefault));
  });
}

void part_counts(Table& table) {
  Rod rod(table);
  set_task(table, rod);
  for (const int parts : {1, 2, 4, 8}) time_both(table.at(std::to_string(parts)), rod, parts, "");
}

}  // namespace

BENCHMARK(suite) {
  suite.ladder("200 steps of diffusion, from host memory and back", diffusion);
  const int cards = card_count();
  const std::string axis =
      "parts on " + (cards == 1 ? "one card" : std::to_string(cards) + " cards");
  suite.experiment(
      "parts", {"200 steps of diffusion, by the number of parts", axis, "ms", bench::Style::bars},
      part_counts);
}
