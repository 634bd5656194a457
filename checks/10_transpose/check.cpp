#include "checks/support/check.hpp"

#include "exercises/10_transpose/transpose.hpp"

namespace {

using check::Trial;
using Transpose = check::Function<decltype(transpose_plain)>;

// Nothing is computed, so the comparison is exact.
Trial run(Transpose transpose, std::size_t rows, std::size_t columns,
          check::TrialOptions options = {}) {
  Trial trial(fmt::format("{} rows and {} columns", rows, columns), options);
  const std::vector<float> values = check::random_values(rows * columns, 1.0F, 2.0F);
  const auto in = trial.input("in", values, {.width = columns});
  const auto out = trial.output<float>("out", values.size(), {.width = rows});
  trial.call(transpose, in, out, static_cast<int>(rows), static_cast<int>(columns));

  std::vector<float> expected(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    expected[i % columns * rows + i / columns] = values[i];
  }
  check::expect_equal(trial, out, expected,
                      "A row of `out` has `rows` elements. With tiles, two things are exchanged: "
                      "the tile's place in the matrix, and the element's place in the tile.");
  check::expect_device_work(trial, {.loads = in.bytes(), .stores = out.bytes()});
  return trial;
}

void expect_right(Transpose transpose) {
  const std::size_t scale = check::on_gpu() ? 16 : 1;
  run(transpose, check::ragged(36 * scale), check::ragged(70 * scale));
  run(transpose, check::ragged(130 * scale), check::ragged(66 * scale));
  using Shape = std::pair<std::size_t, std::size_t>;
  for (const auto& [rows, columns] :
       {Shape{64, 64}, Shape{1, 150}, Shape{150, 1}, Shape{1, 1}, Shape{0, 5}, Shape{5, 0}}) {
    run(transpose, rows, columns);
  }
}

constexpr std::size_t whole_side = 128;  // a shape of whole tiles, to judge the technique by

// If one of the load and the store runs down a column of 4 or more rows, warps use at most two
// thirds of what they ask for.
Trial expect_tiled(Transpose transpose) {
  expect_right(transpose);
  Trial trial = run(transpose, whole_side, whole_side, {.profile = true});
  check::expect_shared_memory(trial, "Pass each tile through a __shared__ array.");
  check::expect_coalesced(trial, 0.8);
  return trial;
}

void expect_no_conflicts(const Trial& trial) {
  if (trial.trace() == nullptr) return;
  for (const emu::KernelRecord& kernel : trial.trace()->kernels) {
    for (const auto& [where, traffic, samples] : kernel.lines) {
      if (traffic.bank_conflicts == 0) continue;
      const double turns = 1 + static_cast<double>(traffic.bank_conflicts) /
                                   static_cast<double>(traffic.shared_requests);
      check::fail_technique(
          trial, fmt::format("bank conflicts make this access take {:.3g} turns", turns),
          "Floats that are a multiple of 32 apart share a bank. With blocks 32 or 64 threads "
          "wide, a tile whose rows have an odd length has no conflicts.",
          where);
    }
  }
}

}  // namespace

STEP(1) {
  expect_right(STUDENT(transpose_plain));
}

STEP(2) {
  expect_tiled(STUDENT(transpose_tiled));
}

STEP(3) {
  expect_no_conflicts(expect_tiled(STUDENT(transpose_conflict_free)));
}

// One short of whole tiles, a grid of `rows / side + 1` blocks has no spare ones to count.
STEP(4) {
  expect_no_conflicts(expect_tiled(STUDENT(transpose_fast)));
  if (check::on_gpu()) return;
  const Trial trial = run(STUDENT(transpose_fast), whole_side - 1, whole_side - 1);
  const std::uint64_t threads = check::threads_launched(*trial.trace());
  if (4 * threads <= whole_side * whole_side) return;
  check::fail_technique(
      trial, fmt::format("it took {} threads, which is over a quarter of the elements", threads),
      "Launch a block with fewer rows than the tile, and let each thread loop over the others.");
}
