// Times exercise 11, and finds the best number of chunks.
#include <cmath>

#include "checks/support/bench/bench.cuh"
#include "exercises/11_streams/streams.hpp"

extern "C" void cube_serial(const double* in, double* out, std::size_t n, double* work);

namespace {

using bench::HostMemory;
using bench::Random;
using bench::Table;

constexpr std::size_t elements = 1 << 26;
constexpr std::size_t usual_chunks = 64;

struct Vectors {
  bench::HostBuffer<double> in, out;

  Vectors(std::size_t n, HostMemory memory) : in(n, memory), out(n, memory) {}

  // The tolerance is the checker's.
  void set_task(Table& table) {
    table.clock = bench::Clock::wall;
    table.work = bench::bytes(in.bytes() + out.bytes());
    table.prepare = [this](Random random) {
      bench::fill(in, [=](std::size_t i) { return random.uniform(i); });
      bench::poison(out);
    };
    table.verify = [this](Random random) {
      bench::expect_each(out, [=](std::size_t i, double value) {
        const double x = random.uniform(i);
        return std::abs(value - x * x * x) <= 4 * 0x1p-52 * std::abs(x * x * x);
      });
    };
  }
};

// A copy each way at once, with nothing to wait for.
void copy_both_ways(Vectors& host, DeviceBuffer<double>& arriving, DeviceBuffer<double>& leaving) {
  cudaStream_t up, down;
  CUDA_CHECK(cudaStreamCreate(&up));
  CUDA_CHECK(cudaStreamCreate(&down));
  const std::size_t bytes = host.in.bytes();
  CUDA_CHECK(cudaMemcpyAsync(arriving.data(), host.in.data(), bytes, cudaMemcpyHostToDevice, up));
  CUDA_CHECK(cudaMemcpyAsync(host.out.data(), leaving.data(), bytes, cudaMemcpyDeviceToHost, down));
  CUDA_CHECK(cudaStreamDestroy(up));
  CUDA_CHECK(cudaStreamDestroy(down));
}

void there_and_back(Table& table) {
  const std::size_t n = table.count(elements, "doubles", {2 * sizeof(double), 4 * sizeof(double)});
  const std::size_t chunk = (n - 1) / usual_chunks + 1;
  DeviceBuffer<double> work(n), spare(n);

  Vectors pageable(n, HostMemory::pageable);
  pageable.set_task(table);
  const double* in = pageable.in.data();
  double* out = pageable.out.data();
  const auto serial =
      table.baseline("pageable, serial", [&] { BASELINE(cube_serial)(in, out, n, work.data()); });
  table.step("cube_pinned, with the pinning", [&] { STEP(cube_pinned)(in, out, n); });
  table.step("cube_managed, with its host copies", [&] { STEP(cube_managed)(in, out, n); });
  table.peer("CPU loop, one core", [&] {
    for (std::size_t i = 0; i < n; ++i) out[i] = in[i] * in[i] * in[i];
  });

  Vectors pinned(n, HostMemory::pinned);
  pinned.set_task(table);
  in = pinned.in.data();
  out = pinned.out.data();
  table.baseline("already pinned, serial", [&] { BASELINE(cube_serial)(in, out, n, work.data()); });
  table.step("cube_in_streams", [&] { STEP(cube_in_streams)(in, out, n, work.data(), chunk); });
  const auto events = table.step("cube_with_events",
                                 [&] { STEP(cube_with_events)(in, out, n, work.data(), chunk); });
  table.limit("a pinned copy each way at once", [&] { copy_both_ways(pinned, work, spare); });
  table.target("pipeline against pageable and serial", events, {serial}, 7);
}

void chunk_counts(Table& table) {
  const std::size_t n =
      table.count(elements, "doubles", {slots * sizeof(double), 2 * sizeof(double)});
  DeviceBuffer<double> work(slots * n);
  Vectors pinned(n, HostMemory::pinned);
  pinned.set_task(table);
  const double* in = pinned.in.data();
  double* out = pinned.out.data();
  for (std::size_t chunks = 1; chunks <= 16384; chunks *= 4) {
    const std::size_t chunk = (n - 1) / chunks + 1;
    table.at(chunks);
    table.step("a stream for each slot",
               [&] { STEP(cube_in_streams)(in, out, n, work.data(), chunk); });
    table.step("three streams and events",
               [&] { STEP(cube_with_events)(in, out, n, work.data(), chunk); });
  }
}

}  // namespace

BENCHMARK(suite) {
  suite.ladder("Cubing from host memory and back", there_and_back);
  suite.experiment(
      "chunks",
      {"A pipeline's time, by its number of chunks", "chunks", "ms", bench::Style::log_log},
      chunk_counts);
}
