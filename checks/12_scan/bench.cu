// Times exercise 12.
#include <thrust/copy.h>
#include <thrust/execution_policy.h>
#include <cub/device/device_scan.cuh>
#include <cub/device/device_select.cuh>

#include "checks/support/bench/bench.cuh"
#include "exercises/12_scan/scan.hpp"

extern "C" void scan_baseline(const unsigned* in, unsigned* out, std::size_t n, unsigned* spare);

namespace {

using bench::Random;
using bench::Table;

// CUB borrows the workspace too, and needs far less of it.
struct Arrays {
  explicit Arrays(std::size_t n) : in(n), out(n), workspace(workspace_words(n)) {}

  DeviceBuffer<unsigned> in, out;
  DeviceBuffer<Word> workspace;
};

template <typename Input>
void set_inputs(Table& table, Arrays& arrays, Input input) {
  table.prepare = [&arrays, input](Random random) {
    Input seeded = input;
    seeded.random = random;
    bench::fill(arrays.in, seeded);
    bench::poison(arrays.out);
    bench::poison(arrays.workspace);
  };
}

struct AnyValue {
  Random random;
  __device__ unsigned operator()(std::size_t i) const { return random.bits(i); }
};

void expect_scan(const DeviceBuffer<unsigned>& out, AnyValue input) {
  const unsigned* sums = out.data();
  bench::expect_each(out, [=] __device__(std::size_t i, unsigned sum) {
    return sum == (i == 0 ? 0 : sums[i - 1]) + input(i);
  });
}

void scanning(Table& table) {
  const std::size_t n = table.count(1 << 28, "integers", {3.2 * sizeof(unsigned)});
  Arrays arrays(n);
  DeviceBuffer<unsigned> spare(n);
  const unsigned* in = arrays.in.data();
  unsigned* out = arrays.out.data();
  Word* workspace = arrays.workspace.data();
  table.work = bench::bytes(2.0 * arrays.in.bytes());
  set_inputs(table, arrays, AnyValue{});
  table.verify = [&](Random random) { expect_scan(arrays.out, {random}); };

  table.baseline("doubling, a launch for each round",
                 [&] { BASELINE(scan_baseline)(in, out, n, spare.data()); });
  table.step("scan_grid", [&] { STEP(scan_grid)(in, out, n, workspace); });
  const auto fast =
      table.step("scan_one_pass", [&] { STEP(scan_one_pass)(in, out, n, workspace); });
  const auto cub = table.peer("cub::DeviceScan", [&] {
    std::size_t bytes = arrays.workspace.bytes();
    CUDA_CHECK(cub::DeviceScan::InclusiveSum(workspace, bytes, in, out, static_cast<int>(n)));
  });
  bench::copy_limit(table, arrays.in, arrays.out);
  table.target("scan against CUB", fast, {cub}, 0.85);
}

constexpr unsigned limit = 0x7fffffff;

// The top bit says whether a value is kept, and the others are its index.
struct Tagged {
  Random random;
  double share_kept;
  __device__ unsigned operator()(std::size_t i) const {
    return (random.uniform(i, 0, 1) < share_kept ? limit + 1 : 0) + i;
  }
};

struct IsKept {
  __device__ bool operator()(unsigned value) const { return value > limit; }
};

// If the count is right, and the values rise and are all kept inputs, then none is missing.
void expect_compacted(const unsigned* out, std::size_t count, Tagged input, std::size_t n) {
  const double kept = bench::sum(n, [=] __device__(std::size_t i) { return input(i) > limit; });
  bench::require(count == kept, "the count is wrong");
  const double right = bench::sum(count, [=] __device__(std::size_t k) {
    const std::size_t i = out[k] & limit;
    return out[k] > limit && i < n && input(i) == out[k] && (k == 0 || out[k - 1] < out[k]);
  });
  bench::require(right == kept, "the values or their order are wrong");
}

// Each row brings its count to the host.
void compacting(Table& table, double share_kept) {
  const std::size_t n = table.count(1 << 28, "integers", {2.2 * sizeof(unsigned)});
  Arrays arrays(n);
  const unsigned* in = arrays.in.data();
  unsigned* out = arrays.out.data();
  Word* workspace = arrays.workspace.data();
  Word count = 0;
  table.work = bench::bytes((1 + share_kept) * arrays.in.bytes());
  set_inputs(table, arrays, Tagged{{}, share_kept});
  table.verify = [&](Random random) { expect_compacted(out, count, {random, share_kept}, n); };

  const auto step =
      table.step("compact", [&] { count = STEP(compact)(in, out, n, limit, workspace); });
  const auto thrust = table.peer("thrust::copy_if", [&] {
    count = thrust::copy_if(thrust::device, in, in + n, out, IsKept{}) - out;
  });
  table.peer("cub::DeviceSelect", [&] {
    std::size_t bytes = arrays.workspace.bytes() - sizeof(Word);
    CUDA_CHECK(cub::DeviceSelect::If(workspace + 1, bytes, in, out, workspace, static_cast<int>(n),
                                     IsKept{}));
    CUDA_CHECK(cudaMemcpy(&count, workspace, sizeof count, cudaMemcpyDeviceToHost));
  });
  bench::copy_limit(table, arrays.in, arrays.out);
  table.target("compaction against thrust::copy_if", step, {thrust}, 1.2);
}

}  // namespace

BENCHMARK(suite) {
  suite.ladder("Scan", scanning);
  suite.ladder("Compaction that keeps half", [](Table& table) { compacting(table, 0.5); });
  suite.variant("5% kept", [](Table& table) { compacting(table, 0.05); });
  suite.variant("95% kept", [](Table& table) { compacting(table, 0.95); });
}
