// Times exercise 09 on three kinds of data.
#include <cub/device/device_histogram.cuh>

#include "checks/support/bench/bench.cuh"
#include "checks/support/bench/read_limit.cuh"
#include "exercises/09_histogram/histogram.hpp"

extern "C" void histogram_baseline(const std::uint8_t* bytes, std::size_t n, Count* bins);

namespace {

using bench::Random;
using bench::Table;

enum class Data { uniform, skewed, one_bank };

struct Input {
  Random random;
  Data data;
  __device__ std::uint8_t operator()(std::size_t i) const {
    const std::uint64_t bits = random.bits(i);
    if (data == Data::one_bank) return bits % 8 * 32;
    return data == Data::skewed && (bits >> 8) % 10 != 0 ? random.seed : bits;
  }
};

// Counting again would take as long as the slowest step. So each value gets a random weight, and
// the bins must weigh what the bytes do. These sums are whole numbers below 2^53, and so exact.
template <typename Counter>
void expect_histogram(const DeviceBuffer<Counter>& bins, Input input, std::size_t n) {
  constexpr std::uint64_t weights = 1 << 20;
  const Random scale = input.random.other();
  const Counter* counts = bins.data();
  const double of_bytes =
      bench::sum(n, [=] __device__(std::size_t i) { return 1.0 + scale.bits(input(i)) % weights; });
  const double of_bins = bench::sum(bin_count, [=] __device__(std::size_t value) {
    return counts[value] * (1.0 + scale.bits(value) % weights);
  });
  bench::require(of_bins == of_bytes, "the counts are wrong");
}

template <typename Counter>
void set_task(Table& table, Data data, DeviceBuffer<std::uint8_t>& bytes,
              DeviceBuffer<Counter>& bins) {
  table.work = bench::bytes(bytes.size());
  table.prepare = [&, data](Random random) {
    bench::fill(bytes, Input{random, data});
    bench::poison(bins);
  };
  table.verify = [&, data](Random random) { expect_histogram(bins, {random, data}, bytes.size()); };
}

// CUB gets counters of 32 bits, with which it is fastest, and its temporary storage beforehand.
bench::RowName cub_peer(Table table, Data data, DeviceBuffer<std::uint8_t>& bytes) {
  DeviceBuffer<unsigned> bins(bin_count);
  set_task(table, data, bytes, bins);
  std::size_t needed = 0;
  const auto count = [&](void* storage) {
    CUDA_CHECK(cub::DeviceHistogram::HistogramEven(storage, needed, bytes.data(), bins.data(),
                                                   bin_count + 1, 0, bin_count,
                                                   static_cast<int>(bytes.size())));
  };
  count(nullptr);
  DeviceBuffer<char> storage(needed);
  return table.peer("cub::DeviceHistogram", [&] { count(storage.data()); });
}

void counting(Table& table, Data data, const char* target) {
  const std::size_t n = table.count(1 << 28, "bytes", {1});
  DeviceBuffer<std::uint8_t> bytes(n);
  DeviceBuffer<Count> bins(bin_count);
  set_task(table, data, bytes, bins);
  const auto run = [&](auto* histogram) { histogram(bytes.data(), n, bins.data()); };

  table.baseline("private bins, a thread for each byte",
                 [&] { run(BASELINE(histogram_baseline)); });
  table.step("histogram_global", [&] { run(STEP(histogram_global)); });
  table.step("histogram_private", [&] { run(STEP(histogram_private)); });
  table.step("histogram_wide", [&] { run(STEP(histogram_wide)); });
  const auto fast = table.step("histogram_fast", [&] { run(STEP(histogram_fast)); });
  const auto cub = cub_peer(table, data, bytes);
  bench::read_limit(table, bytes);
  if (target != nullptr) table.target(target, fast, {cub}, 1.0);
}

}  // namespace

BENCHMARK(suite) {
  suite.ladder("Uniform bytes",
               [](Table& table) { counting(table, Data::uniform, "uniform bytes against CUB"); });
  suite.ladder("Nine bytes in ten the same",
               [](Table& table) { counting(table, Data::skewed, "skewed bytes against CUB"); });
  suite.ladder("Multiples of 32", [](Table& table) { counting(table, Data::one_bank, nullptr); });
}
