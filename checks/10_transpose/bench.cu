// Times exercise 10.
#include <cublas_v2.h>

#include "checks/support/bench/bench.cuh"
#include "checks/support/bench/cublas.cuh"
#include "exercises/10_transpose/transpose.hpp"

extern "C" void transpose_baseline(const float* in, float* out, int rows, int columns);

namespace {

using bench::Random;
using bench::Table;
using Input = bench::Uniform<float>;

struct IsTransposed {
  Input input;
  bench::Extent extent;
  __device__ bool operator()(std::size_t i, float value) const {
    return value == input(i % extent.height * extent.width + i / extent.height);
  }
};

void transposing(Table& table, bench::Extent wanted, bool has_target) {
  const bench::Extent extent = table.extent(wanted, "floats", {2 * sizeof(float)});
  const int rows = extent.height;
  const int columns = extent.width;
  DeviceBuffer<float> input(extent.area()), output(extent.area());
  table.work = bench::bytes(2.0 * input.bytes());
  table.prepare = [&](Random random) {
    bench::fill(input, Input{random});
    bench::poison(output);
  };
  table.verify = [&](Random random) { bench::expect_each(output, IsTransposed{{random}, extent}); };
  const auto run = [&](auto* transpose) { transpose(input.data(), output.data(), rows, columns); };

  table.baseline("one element a thread, 16 by 16", [&] { run(BASELINE(transpose_baseline)); });
  table.step("transpose_plain", [&] { run(STEP(transpose_plain)); });
  table.step("transpose_tiled", [&] { run(STEP(transpose_tiled)); });
  table.step("transpose_conflict_free", [&] { run(STEP(transpose_conflict_free)); });
  const auto fast = table.step("transpose_fast", [&] { run(STEP(transpose_fast)); });
  table.peer("cublasSgeam", [&] {
    const float one = 1;
    const float zero = 0;
    bench::require_cublas(cublasSgeam(bench::cublas(), CUBLAS_OP_T, CUBLAS_OP_N, rows, columns,
                                      &one, input.data(), columns, &zero, output.data(), rows,
                                      output.data(), rows));
  });
  const auto copy = bench::copy_limit(table, input, output);
  if (has_target) table.target("transpose against a copy", fast, {copy}, 0.92);
}

}  // namespace

BENCHMARK(suite) {
  suite.ladder("Transposing", [](Table& table) { transposing(table, {16384, 16384}, true); });
  suite.ladder("Transposing with odd sides",
               [](Table& table) { transposing(table, {16411, 16001}, false); });
}
