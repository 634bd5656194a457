// Judges exercise 04.
#include <algorithm>
#include <cmath>

#include "checks/support/check.hpp"
#include "exercises/04_voxel_bandwidth/voxels.hpp"

namespace {

using check::Kind;
using check::Trial;
using Part = std::uint16_t;
using Sweep = check::Function<decltype(sweep_narrow)>;

constexpr std::size_t offsets = 16 / sizeof(Voxel);  // the ways to start within 16 bytes

// One part in four is about to wrap round.
Part random_part(Part amount) {
  const bool wraps = check::random_value(0, 3) == 0;
  return check::random_value<Part>(wraps ? Part(-amount) : Part(1), UINT16_MAX);
}

std::string advice_for(const std::vector<Part>& actual, const std::vector<Part>& expected,
                       Part amount) {
  const auto [wrong, right] = std::ranges::mismatch(actual, expected);
  if (wrong == actual.end()) return "";
  const auto excess = static_cast<Part>(*wrong - *right);
  if (excess == 1) {
    return "The weight is 1 too high where the distance wrapped round: a 32-bit + carries from the "
           "low half into the high one. Add to each half on its own.";
  }
  if (excess == amount) return "The amount was added twice. Do two threads take the same voxel?";
  return "Add `amount` once to each part, and let it wrap round.";
}

// Sums of integers are exact, so the comparison is too.
Trial run(Sweep sweep, std::size_t n, std::size_t offset, Part amount = 13,
          check::TrialOptions options = {}) {
  std::string description = fmt::format("n = {}, amount = {}", n, amount);
  if (offset > 0) {
    description += fmt::format(", starting {} bytes past a multiple of 16", offset * sizeof(Voxel));
  }
  Trial trial(description, options);
  std::vector<Voxel> volume(n);
  for (Voxel& voxel : volume) voxel = {random_part(amount), random_part(amount)};
  const auto voxels = trial.updated("voxels", volume, {.offset = offset});
  trial.call(sweep, voxels, n, amount);

  const auto parts = voxels.as<Part>({"distance", "weight"});
  std::vector<Part> expected = parts.before();
  for (Part& part : expected) part += amount;
  check::expect_equal(trial, parts, expected, advice_for(parts.after(), expected, amount));
  check::expect_device_work(trial, {.loads = voxels.bytes(), .stores = voxels.bytes()});
  return trial;
}

void expect_right(Sweep sweep) {
  for (const std::size_t n : check::sizes(20'000)) run(sweep, n, 0);
  run(sweep, check::ragged(100), 0, check::random_value<Part>(40'000, 60'000));
  for (std::size_t offset = 0; offset < offsets; ++offset) {
    // Every length of tail, at the end of a full block and with at most one pack before it.
    for (std::size_t n = 2047; n < 2047 + offsets; ++n) run(sweep, n, offset);
    for (std::size_t n = 0; n < 2 * offsets; ++n) run(sweep, n, offset);
  }
}

// `least_use` is the share of the sectors that warps ask for which they must use.
void expect_accesses(Sweep sweep, std::size_t offset, unsigned width, double least_use,
                     const std::string& width_advice) {
  if (check::on_gpu()) return;
  const Trial trial = run(sweep, check::ragged(8000), offset, 13, {.profile = true});
  check::expect_width(trial, check::Access::loaded, width, width_advice);
  check::expect_width(trial, check::Access::stored, width, width_advice);
  check::expect_coalesced(trial, least_use);
}

struct Slip {
  double factor;  // of the result over the right one
  const char* advice;
};

// The tolerance leaves room for a few roundings in float.
void expect_bandwidth(const Trial& trial, double actual, double expected,
                      const std::vector<Slip>& slips, const char* advice) {
  const auto is = [&](double factor) {
    return std::abs(actual - factor * expected) <= 1e-6 * factor * expected;
  };
  if (is(1)) return;
  if (is(1e9 / (1 << 30))) advice = "A GB is 10^9 bytes here, not 2^30.";
  for (const Slip& slip : slips) {
    if (is(slip.factor)) advice = slip.advice;
  }
  trial.fail(Kind::wrong_output,
             fmt::format("the result is {:.7g} GB/s, but should be {:.7g}", actual, expected),
             advice);
}

void expect_achieved(std::size_t n, int sweeps, double milliseconds, const char* advice) {
  Trial trial(fmt::format("n = {}, {} sweeps in {} ms", n, sweeps, milliseconds));
  const double actual = trial.call(STUDENT(achieved_bandwidth), n, sweeps, milliseconds);
  const double bytes = 2.0 * sizeof(Voxel) * static_cast<double>(n) * sweeps;
  expect_bandwidth(trial, actual, bytes / milliseconds / 1e6,
                   {{0.5, "That is half. A voxel has 4 bytes, and is both read and written."},
                    {0.25, "That counts voxels, not bytes. A voxel has 4 bytes."},
                    {1.0 / sweeps, "That counts the bytes of one sweep. The time is for them all."},
                    {1e-3, "The time is in milliseconds, and the result is for a second."}},
                   advice);
}

int device_attribute(int attribute) {
  return check::ask_runtime<int>("cudaDeviceGetAttribute", attribute, 0);
}

}  // namespace

STEP(1) {
  expect_right(STUDENT(sweep_narrow));
  // A thread for each voxel, with one access for each part, uses half of every request. The next
  // access uses the other half, so that passes.
  expect_accesses(STUDENT(sweep_narrow), 0, 2, 0.4,
                  "This step is the one to beat: read and write one std::uint16_t at a time.");
}

STEP(2) {
  expect_right(STUDENT(sweep_wide));
  // Scattered accesses of 16 bytes use half a sector each. Coalesced ones use at least 16 of 17.
  for (const std::size_t offset : {0, 1}) {
    expect_accesses(STUDENT(sweep_wide), offset, 16, 0.7,
                    "Copy a whole uint4 into a variable, change it there, and copy it back whole. "
                    "Only the head and the tail need narrower accesses.");
  }
}

STEP(3) {
  const char* const formula = "Divide the bytes read and written by the seconds, and then by 10^9.";
  expect_achieved(1'000'000, 10, 0.25, formula);
  expect_achieved(check::ragged(1000), check::random_value(5, 50), 0.0625, formula);
  expect_achieved(0, 10, 0.5, formula);
  const char* const overflow = "Count the bytes in a double: they do not fit in 32 bits.";
  expect_achieved(std::size_t{512} * 512 * 512, 10, 107, overflow);
  expect_achieved(check::ragged(std::size_t{1} << 33), 3, 70.5, overflow);
}

STEP(4) {
  constexpr int memory_clock_rate = 36;        // cudaDevAttrMemoryClockRate
  constexpr int global_memory_bus_width = 37;  // cudaDevAttrGlobalMemoryBusWidth
  const int kilohertz = device_attribute(memory_clock_rate);
  const int bits = device_attribute(global_memory_bus_width);
  Trial trial(fmt::format("a memory clock of {} kHz and a bus of {} bits", kilohertz, bits));
  expect_bandwidth(trial, trial.call(STUDENT(peak_bandwidth)), 2e3 * kilohertz * bits / 8 / 1e9,
                   {{0.5, "That is half. The memory fills the bus twice in every tick."},
                    {8, "The width of the bus is in bits, and the result is in bytes."},
                    {1e-3, "The clock is in kHz."}},
                   "Multiply the transfers in a second by the bytes in a transfer, in doubles: the "
                   "product does not fit in an int.");
  if (trial.trace() != nullptr && trial.trace()->device_queries == 0) {
    check::fail_technique(trial, "the device was not asked",
                          "Another card has other figures. Get both from device_attribute.");
  }
}
