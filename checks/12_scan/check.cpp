// Judges exercise 12. Sums of integers are exact, so every comparison is too.
#include <algorithm>
#include <climits>

#include "checks/support/check.hpp"
#include "exercises/12_scan/scan.hpp"

namespace {

using check::Trial;
using Values = std::vector<unsigned>;
using RunScan = check::Function<decltype(scan_warps)>;
using GridScan = check::Function<decltype(scan_grid)>;

// Small values make a failure easy to read. Large ones, which wrap round, come with the last size.
Values inputs(std::size_t n) {
  return check::random_values(n, 1U, n < 3000 ? 9U : UINT_MAX);
}

Values scanned(Values values, std::size_t run) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (i % run != 0) values[i] += values[i - 1];
  }
  return values;
}

std::string advice_for(const Values& actual, const Values& expected, const Values& in,
                       std::size_t run) {
  const auto [wrong, right] = std::ranges::mismatch(actual, expected);
  if (wrong == actual.end()) return "";
  const std::size_t i = wrong - actual.begin();
  if (*wrong + in[i] == *right && i == 0) return "The sum must include in[i] itself.";
  if (i % 32 != 0 || i % run == 0) {
    return "In the round with distance d, only lanes from d up add what the shuffle gave them.";
  }
  return "A new warp starts here. It needs the totals of all the earlier warps and blocks, each "
         "counted once, and not just of the nearest.";
}

void expect_scan(const Trial& trial, const check::Buffer<unsigned>& out, const Values& in,
                 std::size_t run) {
  const Values expected = scanned(in, run);
  check::expect_equal(trial, out, expected, advice_for(out.after(), expected, in, run));
  check::expect_device_work(trial, {.loads = out.bytes(), .stores = out.bytes()});
  check::expect_no_thrust(trial);
}

Trial run_scan(RunScan scan, std::size_t n, std::size_t run) {
  Trial trial(fmt::format("n = {}", n));
  const Values in = inputs(n);
  const auto out = trial.output<unsigned>("out", n);
  trial.call(scan, trial.input("in", in), out, n);
  expect_scan(trial, out, in, run);
  return trial;
}

// Returns one more trial, for the step's own technique.
Trial expect_runs(RunScan scan, std::size_t run) {
  for (const std::size_t n : check::sizes(4000)) run_scan(scan, n, run);
  return run_scan(scan, 1024, run);
}

check::Buffer<Word> workspace(Trial& trial, std::size_t n) {
  return trial.output<Word>("workspace", workspace_words(n));
}

// A large tile costs the emulator as much when it is nearly empty, so there are few small sizes.
// Only a GPU can afford enough tiles for a third level of totals.
std::vector<std::size_t> grid_sizes(std::size_t many) {
  if (!check::on_gpu()) return {check::ragged(1100), 1, 0, 8192, check::ragged(many)};
  std::vector<std::size_t> sizes = check::sizes();
  sizes.insert(sizes.end(), {1 << 16, check::ragged(5'000'000)});
  return sizes;
}

// Blocks may run in any order and one at a time, so one can wait only for those that have started.
constexpr check::TrialOptions in_series{.blocks_in_series = true};
constexpr std::size_t several_tiles = 33'000;

std::string describe(std::size_t n, check::TrialOptions options) {
  return fmt::format("n = {}{}", n,
                     options.blocks_in_series ? ", one block at a time and the last first" : "");
}

Trial run_scan(GridScan scan, std::size_t n, check::TrialOptions options = {}) {
  Trial trial(describe(n, options), options);
  const Values in = inputs(n);
  const auto out = trial.output<unsigned>("out", n);
  trial.call(scan, trial.input("in", in), out, n, workspace(trial, n));
  expect_scan(trial, out, in, SIZE_MAX);
  return trial;
}

// Returns the trial of the last size, which is the largest.
Trial expect_whole(GridScan scan, const std::vector<std::size_t>& sizes) {
  for (std::size_t k = 0; k + 1 < sizes.size(); ++k) run_scan(scan, sizes[k]);
  if (!check::on_gpu()) run_scan(scan, several_tiles, in_series);
  Trial trial = run_scan(scan, sizes.back());
  check::expect_many_blocks(trial, sizes.back() * sizeof(unsigned));
  return trial;
}

// A kernel that names in[i] twice reads it once on a GPU, so this counts launches and not bytes.
void expect_one_pass(const Trial& trial, std::size_t n) {
  if (trial.trace() == nullptr) return;
  std::uint64_t passes = 0;
  for (const emu::KernelRecord& kernel : trial.trace()->kernels) {
    const bool reads_most =
        check::total(kernel.loaded) > kernel.launches * n * sizeof(unsigned) / 2;
    if (reads_most) passes += kernel.launches;
  }
  if (passes <= 1) return;
  check::fail_technique(trial, fmt::format("it took {} passes", passes),
                        "Let each block keep its tile in registers, while it finds out the sum of "
                        "the earlier tiles from the workspace.");
}

Trial run_compact(const Values& in, unsigned limit, check::TrialOptions options = {}) {
  const std::size_t n = in.size();
  Trial trial(fmt::format("limit = {}, {}", limit, describe(n, options)), options);
  const auto out = trial.output<unsigned>("out", n);
  const std::size_t count =
      trial.call(STUDENT(compact), trial.input("in", in), out, n, limit, workspace(trial, n));

  Values expected = in;
  std::erase_if(expected, [&](unsigned value) { return value <= limit; });
  check::expect_value(trial, "the count", double(count), double(expected.size()), 0,
                      "Count the elements that are above the limit, and not those equal to it.");
  check::expect_equal(trial, out, expected,
                      "An element's place is the number of kept elements before it, itself not "
                      "included. Places that come from atomicAdd lose the order.");
  check::expect_device_work(trial, {.loads = out.bytes(), .stores = count * sizeof(unsigned)});
  check::expect_no_thrust(trial);
  return trial;
}

}  // namespace

STEP(1) {
  check::expect_warp_operations(expect_runs(STUDENT(scan_warps), 32),
                                "Pass the sums from lane to lane with __shfl_up_sync.");
}

STEP(2) {
  check::expect_shared_memory(expect_runs(STUDENT(scan_blocks), 256),
                              "Let each warp leave its total in a __shared__ array.");
}

// The last size is above 256², so the totals of blocks of 256 do not fit in one block.
STEP(3) {
  expect_whole(STUDENT(scan_grid), grid_sizes(66'000));
}

// The emulator keeps up to 40 blocks unfinished. With more tiles of 8192 than that, a look-back has
// to go past 32 own sums, and a later one has to stop at a running sum.
STEP(4) {
  std::vector<std::size_t> sizes = grid_sizes(17'000);
  if (!check::on_gpu()) sizes.push_back(42 * 8192 + 1);
  expect_one_pass(expect_whole(STUDENT(scan_one_pass), sizes), sizes.back());
}

STEP(5) {
  for (const std::size_t n : grid_sizes(33'000)) {
    const Trial trial = run_compact(check::random_values(n, 0U, 999U), 500);
    if (n > 30'000) check::expect_many_blocks(trial, n * sizeof(unsigned));
  }
  if (!check::on_gpu()) run_compact(check::random_values(several_tiles, 0U, 999U), 500, in_series);
  // All are kept; none is; and the limit would be negative as an int.
  for (const unsigned limit : {0U, UINT_MAX, 3'000'000'000U}) {
    run_compact(check::random_values(check::ragged(300), 1U, UINT_MAX), limit);
  }
}
