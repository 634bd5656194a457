// Judges exercise 09.
#include <numeric>

#include "checks/support/check.hpp"
#include "exercises/09_histogram/histogram.hpp"

namespace {

using check::Trial;
using Bytes = std::vector<std::uint8_t>;
using Histogram = check::Function<decltype(histogram_global)>;

struct Data {
  std::string name;
  Bytes bytes;
};

Data uniform(std::size_t n) {
  return {"random bytes", check::random_values<std::uint8_t>(n, 0, 255)};
}

Data all_equal(std::size_t n) {
  return {"equal bytes", Bytes(n, check::random_value<std::uint8_t>(128, 255))};
}

// In one row of 256 counters, these all lie in the same bank.
Data multiples_of_32(std::size_t n) {
  Bytes bytes = check::random_values<std::uint8_t>(n, 0, 7);
  for (std::uint8_t& byte : bytes) byte *= 32;
  return {"multiples of 32", bytes};
}

std::string advice_for(const std::vector<Count>& bins, std::size_t n) {
  const Count total = std::accumulate(bins.begin(), bins.end(), Count{0});
  if (total == n) return "The total is right, so some bytes went to the wrong bin.";
  return fmt::format("The bins add up to {}, and not to {}. Do they start at 0, and is {}?", total,
                     n, total < n ? "every byte counted and handed in" : "no byte counted twice");
}

// Counts are whole numbers, so the comparison is exact.
Trial run(Histogram histogram, const Data& data, std::size_t offset = 0,
          check::TrialOptions options = {}) {
  const std::size_t n = data.bytes.size();
  std::string description = fmt::format("{} {}", n, data.name);
  if (offset > 0) description += fmt::format(", starting {} past a multiple of 16", offset);
  Trial trial(description, options);
  const auto bins = trial.output<Count>("bins", bin_count);
  trial.call(histogram, trial.input("bytes", data.bytes, {.offset = offset}), n, bins);

  std::vector<Count> expected(bin_count);
  for (const std::uint8_t byte : data.bytes) ++expected[byte];
  check::expect_equal(trial, bins, expected, advice_for(bins.after(), n));
  check::expect_device_work(trial, {.loads = n});
  check::expect_no_thrust(trial);
  return trial;
}

void expect_right(Histogram histogram) {
  for (const std::size_t n : check::sizes(20'000)) run(histogram, uniform(n));
  run(histogram, all_equal(check::ragged(check::on_gpu() ? 1 << 22 : 3000)));
  // A head and a tail of each kind: long, short, and with no pack between them.
  for (const auto& [n, offset] : {std::pair{1022, 1}, {1010, 15}, {20, 4}, {3, 5}}) {
    run(histogram, uniform(n), offset);
  }
}

constexpr std::size_t technique_size = 16384;

void expect_private(Histogram histogram, const Trial& trial) {
  const std::string advice =
      "Count in a __shared__ array of bins, and add each of them to global memory once, at the "
      "end.";
  if (check::one_block_reads_most(trial, technique_size)) {
    constexpr std::size_t huge = 1 << 20;
    check::expect_many_blocks(run(histogram, uniform(huge)), huge);
  }
  check::expect_shared_memory(trial, advice);
  const emu::KernelRecord sum = check::totals(*trial.trace());
  constexpr emu::Count head_and_tail = 256;  // which may go straight to the real bins
  if (sum.global_atomics <= bin_count * check::blocks_launched(*trial.trace()) + head_and_tail &&
      sum.shared_atomics + sum.shared_accesses >= technique_size / 2) {
    return;
  }
  check::fail_technique(
      trial,
      fmt::format("it took {} global atomics for {} bytes", sum.global_atomics, technique_size),
      advice);
}

Trial expect_wide(Histogram histogram, const Data& data, std::size_t offset) {
  Trial trial = run(histogram, data, offset, {.profile = true});
  check::expect_width(trial, check::Access::loaded, 16,
                      "Copy a whole uint4 into a variable, and take its bytes apart there. Only "
                      "the head and the tail need narrower loads.");
  // Scattered loads of 16 bytes use half a sector each. Coalesced ones use at least 16 of 17.
  check::expect_coalesced(trial, 0.7);
  return trial;
}

}  // namespace

STEP(1) {
  expect_right(STUDENT(histogram_global));
}

STEP(2) {
  const Histogram histogram = STUDENT(histogram_private);
  expect_right(histogram);
  if (!check::on_gpu()) expect_private(histogram, run(histogram, uniform(technique_size)));
}

STEP(3) {
  const Histogram histogram = STUDENT(histogram_wide);
  expect_right(histogram);
  if (check::on_gpu()) return;
  for (const std::size_t offset : {0, 3}) {
    expect_private(histogram, expect_wide(histogram, uniform(technique_size), offset));
  }
}

STEP(4) {
  const Histogram histogram = STUDENT(histogram_fast);
  expect_right(histogram);
  if (check::on_gpu()) return;
  // Clearing and handing in cost the same for any data, so a difference comes from the counting.
  // Equal bytes are the best case for shared counters, and the worst for a row for each lane.
  constexpr std::size_t requests = technique_size / 32;
  std::vector<emu::Count> conflicts;
  for (const Data& data :
       {uniform(technique_size), all_equal(technique_size), multiples_of_32(technique_size)}) {
    const Trial trial = expect_wide(histogram, data, 0);
    if (conflicts.empty()) expect_private(histogram, trial);
    conflicts.push_back(check::totals(*trial.trace()).traffic.bank_conflicts);
    const auto [fewest, most] = std::ranges::minmax(conflicts);
    if (most - fewest <= requests / 10) continue;
    check::fail_technique(
        trial,
        fmt::format("bank conflicts cost some bytes {:.1f} more turns for each count than others",
                    double(most - fewest) / requests),
        "Give each lane of a warp counters of its own, all in a bank of its own: "
        "table[value][lane], with 32 columns and no padding.");
  }
}
