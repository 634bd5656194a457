// Times two of the mended functions of exercise 15, to show what the repairs cost.
#include <thrust/adjacent_difference.h>
#include <thrust/copy.h>
#include <thrust/execution_policy.h>

#include "checks/support/bench/bench.cuh"
#include "exercises/15_bug_hunt/bugs.hpp"

namespace {

using bench::Random;
using bench::Table;

// Three in four are negative, and none is 0 or the poison, -1.
struct Input {
  Random random;
  __host__ __device__ int operator()(std::size_t i) const {
    return 4 * static_cast<int>(random.uniform(i) * 1000) - 1998;
  }
};

struct IsNegative {
  __host__ __device__ bool operator()(int value) const { return value < 0; }
};

void set_input(Table& table, DeviceBuffer<int>& in, DeviceBuffer<int>& out) {
  table.prepare = [&](Random random) {
    bench::fill(in, Input{random});
    bench::poison(out);
  };
}

void subtracting(Table& table) {
  const std::size_t n = table.count(1 << 27, "ints", {2 * sizeof(int)});
  DeviceBuffer<int> in(n), out(n);
  set_input(table, in, out);
  table.work = bench::bytes(2.0 * in.bytes());
  table.verify = [&](Random random) {
    bench::expect_each(out, [input = Input{random}] __device__(std::size_t i, int value) {
      return value == input(i) - (i > 0 ? input(i - 1) : 0);
    });
  };
  table.step("differences", [&] { STEP(differences)(in.data(), out.data(), n); });
  table.peer("thrust::adjacent_difference", [&] {
    thrust::adjacent_difference(thrust::device, in.data(), in.data() + n, out.data());
  });
  bench::copy_limit(table, in, out);
}

// 0 for the poison, and for a value that is not negative.
__device__ double power_of_negative(double value, int power) {
  return value >= -1 ? 0 : power == 0 ? 1 : power == 1 ? value : value * value;
}

// The order is free, so sums of powers are compared, which doubles hold exactly.
void expect_negatives(Input input, const int* out, std::size_t n) {
  for (int power = 0; power <= 2; ++power) {
    const double due =
        bench::sum(n, [=] __device__(std::size_t i) { return power_of_negative(input(i), power); });
    const double found =
        bench::sum(n, [=] __device__(std::size_t i) { return power_of_negative(out[i], power); });
    bench::require(found == due, "the output does not hold the negative elements");
  }
}

void collecting(Table& table) {
  const std::size_t n = table.count(1 << 27, "ints", {2 * sizeof(int)});
  DeviceBuffer<int> in(n), out(n);
  DeviceBuffer<unsigned long long> count(1);
  set_input(table, in, out);
  table.work = bench::bytes(1.75 * in.bytes());
  table.verify = [&](Random random) { expect_negatives({random}, out.data(), n); };
  table.step("collect_negatives",
             [&] { STEP(collect_negatives)(in.data(), out.data(), count.data(), n); });
  table.peer("thrust::copy_if", [&] {
    thrust::copy_if(thrust::device, in.data(), in.data() + n, out.data(), IsNegative{});
  });
  bench::copy_limit(table, in, out);
}

}  // namespace

BENCHMARK(suite) {
  suite.ladder("Differences", subtracting);
  suite.ladder("Collecting the negatives", collecting);
}
