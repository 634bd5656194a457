#include "checks/support/check.hpp"

#include <cmath>

#include "exercises/13_matmul/matmul.hpp"

namespace {

using check::Trial;
using Multiply = check::Function<decltype(multiply_plain)>;

// In any order, with or without fused multiply-add, no term goes through more than k roundings,
// each of 2^-24 of its size. One more covers the products of those errors.
Trial run(Multiply multiply, Sizes sizes, check::TrialOptions options = {}) {
  const std::size_t m = sizes.m;
  const std::size_t n = sizes.n;
  const std::size_t k = sizes.k;
  Trial trial(fmt::format("m = {}, n = {}, k = {}", m, n, k), options);
  const std::vector<float> a = check::random_values(m * k, -2.0F, 2.0F);
  const std::vector<float> b = check::random_values(k * n, -2.0F, 2.0F);
  const auto c = trial.output<float>("c", m * n, {.width = n});
  trial.call(multiply, trial.input("a", a, {.width = k}), trial.input("b", b, {.width = n}), c,
             sizes);

  std::vector<double> expected(m * n);
  std::vector<double> size(m * n);
  for (std::size_t i = 0; i < m * n; ++i) {
    for (std::size_t p = 0; p < k; ++p) {
      const double term = double{a[i / n * k + p]} * b[p * n + i % n];
      expected[i] += term;
      size[i] += std::abs(term);
    }
  }
  check::expect_close(
      trial, c, expected,
      [&](std::size_t i) { return static_cast<double>(k + 1) * 0x1p-24 * size[i]; },
      "A row of a has k elements, and a row of b or c has n. Does the loop reach the last, partial "
      "tile, and is that filled up with zeros?");
  if (k > 0 && m * n > 0) {
    check::expect_device_work(
        trial, {.loads = sizeof(float) * (a.size() + b.size()), .stores = c.bytes()});
  }
  return trial;
}

// Each side in turn is the longest, and each of n and k is a multiple of 4 with and without the
// other.
void expect_right(Multiply multiply) {
  const auto ragged = [](int about) {
    return static_cast<int>(check::ragged(check::on_gpu() ? 8 * about : about));
  };
  for (const Sizes sizes :
       {Sizes{ragged(20), ragged(44), ragged(34)}, Sizes{131, 12, 7}, Sizes{3, 133, 12},
        Sizes{5, 68, 36}, Sizes{1, 1, 1}, Sizes{3, 4, 0}, Sizes{0, 4, 4}, Sizes{4, 0, 4}}) {
    run(multiply, sizes);
  }
}

// Whole tiles, to judge the technique by.
constexpr Sizes small{64, 64, 32};
constexpr Sizes large{128, 128, 32};

double for_each_multiplication(std::uint64_t count, Sizes sizes) {
  return static_cast<double>(count) / sizes.m / sizes.n / sizes.k;
}

// With no tiles there are 2 global loads for each multiplication, and with tiles of 8 by 8, 2 / 8.
Trial expect_tiled(Multiply multiply, Sizes sizes, check::TrialOptions options = {}) {
  expect_right(multiply);
  Trial trial = run(multiply, sizes, options);
  check::expect_shared_memory(trial, "Pass tiles of a and b through __shared__ arrays.");
  if (trial.trace() == nullptr) return trial;
  const std::uint64_t bytes = check::total(check::totals(*trial.trace()).loaded);
  const double loads = for_each_multiplication(bytes / sizeof(float), sizes);
  if (loads > 0.3) {
    check::fail_technique(
        trial, fmt::format("it made {:.2g} global loads for each multiplication", loads),
        "Take both factors from tiles of at least 8 by 8, and keep the sum in a variable.");
  }
  return trial;
}

void expect_shared_accesses(const Trial& trial, double most, const std::string& advice) {
  if (trial.trace() == nullptr) return;
  const double accesses =
      for_each_multiplication(check::totals(*trial.trace()).shared_accesses, large);
  if (accesses <= most) return;
  check::fail_technique(
      trial, fmt::format("it made {:.2g} shared accesses for each multiplication", accesses),
      advice);
}

// A large patch makes few accesses even with one tile read float by float, so this looks at their
// width. Up to half may be narrow, for results that leave through shared memory.
void expect_wide_shared_loads(const Trial& trial) {
  if (trial.trace() == nullptr) return;
  const auto is_narrow = [](const emu::WarpSample& access) {
    return access.shared && !access.store && access.width < 16;
  };
  const std::uint64_t requests = check::totals(*trial.trace()).traffic.shared_requests;
  std::uint64_t narrow = 0;
  for (const emu::KernelRecord& kernel : trial.trace()->kernels) {
    for (const emu::LineTraffic& line : kernel.lines) {
      const auto access = std::ranges::find_if(line.samples, is_narrow);
      if (access == line.samples.end()) continue;
      narrow += line.traffic.shared_requests;
      if (2 * narrow <= requests) continue;
      check::fail_technique(
          trial, fmt::format("this reads shared memory {} bytes at a time", access->width),
          "Read both tiles a float4 at a time. For that, the tile of a must be stored transposed.",
          line.where);
    }
  }
}

}  // namespace

// Lanes that read one address share its sector, so a right kernel uses more than it is sent. One
// that reads down the columns of a, even in blocks of 8 by 8, uses under 0.9.
STEP(1) {
  expect_right(STUDENT(multiply_plain));
  check::expect_coalesced(run(STUDENT(multiply_plain), {32, 32, 16}, {.profile = true}), 0.9);
}

STEP(2) {
  expect_tiled(STUDENT(multiply_tiled), small);
}

// A patch of 4 by 4 makes 8 loads for 16 multiplications, and filling the tiles adds a little.
STEP(3) {
  expect_shared_accesses(expect_tiled(STUDENT(multiply_registers), large), 0.7,
                         "Copy a column of a's tile and a row of b's into local arrays, and then "
                         "multiply every pair. A patch of 4 by 4 needs about 0.5.");
}

// The same patch now makes 2 loads for 16. With one of its tiles read float by float, it makes 5.
STEP(4) {
  const Trial trial = expect_tiled(STUDENT(multiply_fast), large, {.profile = true});
  expect_shared_accesses(trial, 0.2,
                         "Read both tiles a float4 at a time. A patch of 4 by 4 then needs about "
                         "0.15, and one of 8 by 8 half that.");
  expect_wide_shared_loads(trial);
  check::expect_width(trial, check::Access::loaded, 16,
                      "When n and k are multiples of 4, load a and b as float4.");
}
