// Times exercise 02, and finds the size from which the GPU beats the CPU.
#include <cmath>

#include "checks/support/bench/bench.cuh"
#include "checks/support/bench/read_limit.cuh"
#include "exercises/02_thrust_mean_var/mean_var.hpp"

extern "C" {
Statistics two_pass_baseline(const double* x, std::size_t n);
Statistics by_value_baseline(const double* x, std::size_t n);
Statistics no_allocation_baseline(const double* x, std::size_t n);
Statistics host_thrust_baseline(const double* x, std::size_t n);
}

namespace {

using bench::HostBuffer;
using bench::Random;
using bench::Table;

constexpr std::size_t ladder_size = 1 << 28;

// Uniform, with a standard deviation of 1.
struct Input {
  Random random;
  double centre = 0;
  __host__ __device__ double operator()(std::size_t i) const {
    return centre + random.uniform(i, -1.7320508, 1.7320508);
  }
};

// The centre is known here, so plain sums of the distances from it lose nothing.
Statistics true_statistics(Input input, std::size_t n) {
  const double sum =
      bench::sum(n, [=] __device__(std::size_t i) { return input(i) - input.centre; });
  const double squares = bench::sum(n, [=] __device__(std::size_t i) {
    return (input(i) - input.centre) * (input(i) - input.centre);
  });
  return {input.centre + sum / n, squares / n - (sum / n) * (sum / n)};
}

// Doubles near 10^9 are 1.2e-7 apart, so a stable variance is good to 1e-6. The variance of other
// data of this size differs by some 5e-5, so the last run's answer does not pass.
template <typename Buffer>
void set_statistics_task(Table& table, Buffer& x, double centre, Statistics& result) {
  table.work = bench::bytes(x.bytes());
  table.prepare = [&x, &result, centre](Random random) {
    bench::fill(x, Input{random, centre});
    result = {NAN, NAN};
  };
  table.verify = [&x, &result, centre](Random random) {
    const Statistics truth = true_statistics({random, centre}, x.size());
    bench::require(std::abs(result.mean - truth.mean) <= 1e-12 * (centre + 1), "the mean is wrong");
    bench::require(std::abs(result.variance - truth.variance) <= 1e-6, "the variance is wrong");
  };
}

Statistics statistics_on_cpu(const double* x, std::size_t n) {
  double sum = 0;
  for (std::size_t i = 0; i < n; ++i) sum += x[i];
  const double mean = sum / n;
  double squares = 0;
  for (std::size_t i = 0; i < n; ++i) squares += (x[i] - mean) * (x[i] - mean);
  return {mean, squares / n};
}

void squaring(Table& table) {
  const std::size_t n = table.count(ladder_size, "doubles", {2 * sizeof(double)});
  DeviceBuffer<double> in(n), out(n);
  table.work = bench::bytes(2.0 * in.bytes());
  table.prepare = [&](Random random) {
    bench::fill(in, Input{random});
    bench::poison(out);
  };
  table.verify = [&](Random random) {
    const Input input{random};
    bench::expect_each(
        out, [=] __device__(std::size_t i, double value) { return value == input(i) * input(i); });
  };
  table.step("square", [&] { STEP(square)(in.data(), out.data(), n); });
  bench::copy_limit(table, in, out);
}

// The mean is 10^9, so that only a stable method gets a time.
void statistics(Table& table) {
  const std::size_t n = table.count(ladder_size, "doubles", {2 * sizeof(double)});
  DeviceBuffer<double> values(n);
  const double* x = values.data();
  Statistics result{};
  set_statistics_task(table, values, 1e9, result);

  table.baseline("two passes, the vector passed by value",
                 [&] { result = BASELINE(by_value_baseline)(x, n); });
  const auto two_passes =
      table.baseline("two passes", [&] { result = BASELINE(two_pass_baseline)(x, n); });
  table.peer("two passes without cudaMalloc",
             [&] { result = BASELINE(no_allocation_baseline)(x, n); });
  table.step("two_pass_statistics", [&] { result = STEP(two_pass_statistics)(x, n); });
  const auto one_pass =
      table.step("one_pass_statistics", [&] { result = STEP(one_pass_statistics)(x, n); });
  bench::read_limit(table, values);
  table.target("one stable pass against two", one_pass, {two_passes}, 2.1);
}

// If the count is right, and the indices rise and are all of high values, then none is missing.
void expect_high_indices(Input input, std::size_t n, const std::size_t* indices,
                         std::size_t count) {
  const double high = bench::sum(n, [=] __device__(std::size_t i) { return input(i) > 1; });
  bench::require(count == high, "the count is wrong");
  const double right = bench::sum(count, [=] __device__(std::size_t k) {
    return indices[k] < n && input(indices[k]) > 1 && (k == 0 || indices[k - 1] < indices[k]);
  });
  bench::require(right == high, "the indices are wrong");
}

void high_values(Table& table) {
  const std::size_t n = table.count(ladder_size, "doubles", {sizeof(double) + sizeof(std::size_t)});
  DeviceBuffer<double> x(n);
  DeviceBuffer<std::size_t> indices(n);
  std::size_t count = 0;
  table.work = bench::bytes(x.bytes());
  table.prepare = [&](Random random) {
    bench::fill(x, Input{random});
    bench::poison(indices);
  };
  table.verify = [&](Random random) { expect_high_indices({random}, n, indices.data(), count); };
  table.step("find_high_values", [&] {
    count = STEP(find_high_values)(x.data(), n, Statistics{0, 1}, indices.data());
  });
  bench::read_limit(table, x);
}

// The host's clock times both sides, so that the GPU pays for its launches and for the wait.
void crossover(Table& table) {
  for (std::size_t n = 480; n <= 4'800'000; n *= 10) {
    table.at(n);
    Statistics result{};
    DeviceBuffer<double> x(n);
    set_statistics_task(table, x, 0, result);
    table.clock = bench::Clock::wall;
    table.baseline("two passes, data on the device",
                   [&] { result = BASELINE(two_pass_baseline)(x.data(), n); });
    table.step("one pass, data on the device",
               [&] { result = STEP(one_pass_statistics)(x.data(), n); });

    HostBuffer<double> host(n);
    set_statistics_task(table, host, 0, result);
    table.step("one pass, with the copy to the device", [&] {
      CUDA_CHECK(cudaMemcpy(x.data(), host.data(), x.bytes(), cudaMemcpyHostToDevice));
      result = STEP(one_pass_statistics)(x.data(), n);
    });
    table.clock = bench::Clock::cpu;
    table.peer("Thrust on the host",
               [&] { result = BASELINE(host_thrust_baseline)(host.data(), n); });
    table.peer("CPU loop, one core", [&] { result = statistics_on_cpu(host.data(), n); });
  }
}

}  // namespace

BENCHMARK(suite) {
  suite.ladder("Squaring with Thrust", squaring);
  suite.ladder("Mean and variance", statistics);
  suite.ladder("Indices of the high values", high_values);
  suite.experiment("crossover",
                   {"Mean and variance: CPU against GPU", "doubles", "ms", bench::Style::log_log},
                   crossover);
}
