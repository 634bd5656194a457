#include "checks/support/check.hpp"

#include "checks/06_mandelbrot/regions.hpp"

namespace {

using check::Kind;
using check::Trial;

// A plain loop over a picture of the set's inside takes many steps without being endless.
constexpr check::TrialOptions patient{.step_limit = 400'000'000};

constexpr View boundary{-0.8F, 0.05F, 0.125F, 0.125F};
constexpr View outskirts{0.2F, -0.3F, 1.9F, 1.7F};  // wide bands of low dwells, quick to work out
constexpr View inside{-0.45F, 0.05F, 0.5F, 0.4F};   // all in the main cardioid

int ragged(int about) {
  return static_cast<int>(check::ragged(check::on_gpu() ? 4 * about : about));
}

View nudged(View view) {
  view.left += view.width * check::random_value(-0.02F, 0.02F);
  view.top += view.height * check::random_value(-0.02F, 0.02F);
  return view;
}

std::size_t pixels_of(Frame frame) {
  return static_cast<std::size_t>(frame.width) * frame.height;
}

std::string describe(Frame frame) {
  return fmt::format("{} by {} pixels from ({:.3g}, {:.3g})", frame.width, frame.height, frame.left,
                     frame.top);
}

template <typename Dwell>
check::Buffer<Dwell> picture(Trial& trial, Frame frame, check::Space space = check::Space::device) {
  return trial.output<Dwell>("dwells", pixels_of(frame),
                             {.space = space, .width = static_cast<std::size_t>(frame.width)});
}

enum class Specks { none, may_be_missed };

// Filling from borders misses the odd pixel that no border touches: some tens in 268 million. Three
// are forgiven here, which is less than any row of a tile.
template <typename Dwell>
void expect_dwells(const Trial& trial, const check::Buffer<Dwell>& dwells, Frame frame,
                   Specks specks) {
  const std::vector<Dwell> actual = dwells.after();
  std::vector<int> least;
  std::vector<int> most;
  std::vector<std::size_t> missed;
  for (int y = 0; y < frame.height; ++y) {
    for (int x = 0; x < frame.width; ++x) {
      const reference::Dwell dwell = reference::dwell_of(frame, x, y);
      const int value = actual[least.size()];
      if (value < dwell.least || value > dwell.most) missed.push_back(least.size());
      least.push_back(dwell.least);
      most.push_back(dwell.most);
    }
  }
  if (specks == Specks::may_be_missed && missed.size() <= 3 && actual.size() > 1000) {
    for (const std::size_t i : missed) {
      least[i] = 0;
      most[i] = max_dwell;
    }
  }
  check::expect_between(
      trial, dwells, least, most,
      specks == Specks::none
          ? "z starts at c, and a c with |c| >= 2 has dwell 0. Does the new imaginary part use the "
            "old real part?"
          : "The pictures show where. Whole rectangles point to the border test or to a region's "
            "corner, and scattered pixels to the dwell itself.");
}

// Views that lie evenly about the real axis, and others, in case rows are reflected.
std::vector<Frame> frames() {
  return {make_frame(ragged(66), ragged(36), nudged(whole_set)),
          make_frame(ragged(100), ragged(130), nudged(outskirts)),
          make_frame(ragged(34), ragged(40), whole_set),
          make_frame(64, 64, {0.25F, -0.25F, 1, 1}),
          make_frame(40, 64, {0.25F, -0.75F, 1, 1}),
          make_frame(ragged(20), ragged(20), nudged(boundary)),
          make_frame(1031, 1, outskirts),
          make_frame(1, 1, whole_set),
          make_frame(0, 5, whole_set),
          make_frame(5, 0, whole_set)};
}

// Step 2

struct Borders {
  Frame frame;
  std::vector<Region> regions;
  std::vector<int> common;

  // Pushes one side out until the border is mixed, and keeps the last two regions. They differ in
  // a few pixels of that side, so a test that skips some or strays outside gets one of them wrong.
  void add_pair(Region region, int side) {
    std::optional<int> dwell = reference::common_dwell(frame, region);
    while (dwell && *dwell != mixed) {
      Region larger = region;
      ++(side % 2 == 0 ? larger.width : larger.height);
      if (side < 2) --(side == 0 ? larger.x : larger.y);
      if (larger.x < 0 || larger.x + larger.width > frame.width || larger.y < 0 ||
          larger.y + larger.height > frame.height) {
        break;
      }
      dwell = reference::common_dwell(frame, larger);
      if (dwell == mixed) add(larger);
      if (dwell != mixed) region = larger;
    }
    add(region);
  }

  void add(Region region) {
    if (const std::optional<int> dwell = reference::common_dwell(frame, region)) {
      regions.push_back(region);
      common.push_back(*dwell);
    }
  }
};

Borders tricky_borders() {
  Borders borders{make_frame(1200, 1100, nudged({-2.4F, -2.4F, 4.8F, 4.8F})), {}, {}};
  // The middle of each side in turn meets the circle |c| = 2. These outnumber a block's threads.
  borders.add_pair({1150, 100, 9, 900}, 0);
  borders.add_pair({100, 1050, 1000, 9}, 1);
  borders.add_pair({40, 100, 9, 900}, 2);
  borders.add_pair({100, 40, 1000, 9}, 3);
  for (int i = 0; i < 24; ++i) {
    borders.add_pair({check::random_value(150, 1000), check::random_value(150, 900),
                      check::random_value(1, 12), check::random_value(1, 12)},
                     i % 4);
  }
  borders.add({560, 530, 30, 20});  // inside the set
  borders.add({400, 400, 1, 1});
  borders.add({0, 0, 1200, 1100});  // right round the set, whose pixels are not on the border
  return borders;
}

// The border is long and has one dwell, so that testing it is nearly all the work and nobody can
// stop early. With only a thread for each side, four lanes would be busy.
void expect_border_shared(Frame frame) {
  if (check::on_gpu()) return;
  Trial trial("one region, the whole of " + describe(frame), {.profile = true});
  const std::vector<Region> whole{{0, 0, frame.width, frame.height}};
  trial.call(STUDENT(test_borders), trial.input("regions", whole), trial.output<int>("common", 1),
             1, frame);
  const emu::KernelRecord sum = check::totals(*trial.trace());
  const bool combined =
      sum.barriers + sum.warp_operations + sum.shared_atomics + sum.global_atomics > 0;
  if (combined && check::busy_lanes(*trial.trace()) > 3) return;
  check::fail_technique(
      trial, "each border is tested by one thread alone",
      "Share its pixels among the threads of a block, and combine their answers.");
}

// Steps 3 and 4

constexpr int pending_launch_count = 4;  // cudaLimitDevRuntimePendingLaunchCount
constexpr std::size_t default_limit = 2048;

void set_launch_limit(std::size_t limit) {
  check::call_runtime("cudaDeviceSetLimit", pending_launch_count, limit);
}

std::string describe(Frame frame, Subdivision rule) {
  return fmt::format("{}, max_depth = {}, init_subdiv = {}, subdiv = {}", describe(frame),
                     rule.max_depth, rule.init_subdiv, rule.subdiv);
}

std::string describe(Launches launches) {
  return fmt::format("{} per-pixel, {} fill, {} block and {} failed", launches.per_pixel,
                     launches.fill, launches.block, launches.failed);
}

unsigned made(Launches launches) {
  return launches.per_pixel + launches.fill + launches.block;
}

unsigned child_launches(const emu::Trace& trace) {
  unsigned launches = 0;
  for (const emu::KernelRecord& kernel : trace.kernels) {
    if (kernel.depth > 0) launches += kernel.launches;
  }
  return launches;
}

void expect_subdivision(int width, int height, View view, Subdivision rule) {
  Frame frame{};
  std::optional<Launches> expected;
  while (!expected) {
    frame = make_frame(width, height, nudged(view));
    expected = reference::launches_of(frame, rule);
  }
  Trial trial(describe(frame, rule), patient);
  const auto dwells = picture<int>(trial, frame);
  const auto launches = trial.updated("launches", std::vector{Launches{}});
  trial.call(STUDENT(dwells_recursive), dwells, frame, rule, launches);
  expect_dwells(trial, dwells, frame, Specks::may_be_missed);
  check::expect_device_work(trial, {.stores = dwells.bytes()});

  if (trial.trace() != nullptr && child_launches(*trial.trace()) != made(*expected)) {
    trial.fail(Kind::technique,
               fmt::format("kernels launched {} kernels, but should launch {}",
                           child_launches(*trial.trace()), made(*expected)),
               "One thread of each block launches one kernel. The rule in mandelbrot.hpp gives " +
                   describe(*expected) + ".");
  }
  if (describe(launches.after().front()) != describe(*expected)) {
    trial.fail(Kind::wrong_output, "the launches counted are " + describe(launches.after().front()),
               "They should be " + describe(*expected) + ". The host's launch is not counted.");
  }
}

// On a GPU, whether a launch fails depends on timing. On the emulator it is certain.
void expect_failures_counted() {
  constexpr std::size_t tiny_limit = 4;
  constexpr unsigned blocks = 9;
  const Frame frame = make_frame(30, 30, outskirts);
  const Subdivision rule{1, 3, 2};
  set_launch_limit(tiny_limit);
  Trial trial(
      fmt::format("with room for only {} pending launches on purpose, to see that each launch is "
                  "checked with cudaGetLastError() and counted as failed",
                  tiny_limit));
  const auto launches = trial.updated("launches", std::vector{Launches{}});
  trial.call(STUDENT(dwells_recursive), picture<int>(trial, frame), frame, rule, launches);

  // The emulator remarks on the failures, but it is this trial that asked for them.
  std::erase_if(check::verdict().findings,
                [](const base::Finding& finding) { return finding.kind == Kind::launch_limit; });
  const unsigned ran = child_launches(*trial.trace());
  const Launches counted = launches.after().front();
  if (ran == blocks) {
    trial.fail(Kind::technique, "the limit on pending launches was changed",
               "That is slow, and so it is left to reserve_launches, in step 4.");
  }
  if (counted.failed != blocks - ran || made(counted) != ran) {
    trial.fail(Kind::launch_limit,
               fmt::format("{} of {} child launches failed, but the counts are {}", blocks - ran,
                           blocks, describe(counted)),
               "Call cudaGetLastError() after the launch, in the kernel. Count the launch by its "
               "kernel if that returns cudaSuccess, and as failed if not.");
  }
}

// Steps 5 and 6

template <typename Dwell>
std::uint64_t steps_taken(check::Function<void(Dwell*, Frame)> function, Frame frame,
                          check::Space space) {
  Trial trial(describe(frame), {.profile = true, .step_limit = patient.step_limit});
  const auto dwells = picture<Dwell>(trial, frame, space);
  trial.call(function, dwells, frame);
  expect_dwells(trial, dwells, frame, Specks::may_be_missed);
  return check::totals(*trial.trace()).lane_steps;
}

// Any loop takes at least one of the emulator's steps for each turn. Code with fewer has skipped
// some, whether by borders, by the cardioid or by spotting cycles. So has code with half the steps
// of the student's own step 1.
template <typename Dwell>
void expect_less_work(check::Function<void(Dwell*, Frame)> function, check::Space space) {
  if (check::on_gpu()) return;
  const Frame frame = make_frame(64, 64, nudged(inside));
  const std::uint64_t steps = steps_taken(function, frame, space);
  if (steps < pixels_of(frame) * max_dwell) return;
  if (2 * steps < steps_taken(STUDENT(dwells_per_pixel), frame, check::Space::device)) return;

  Trial trial(describe(frame) + ", all inside the set", patient);
  trial.call(function, picture<Dwell>(trial, frame, space), frame);
  trial.fail(Kind::technique, "the picture is right, but it took about as much work as in step 1",
             "Skip pixels: fill each tile whose border has one dwell, or test for the cardioid.",
             check::last_launch(trial));
}

}  // namespace

STEP(1) {
  for (const Frame frame : frames()) {
    Trial trial(describe(frame), patient);
    const auto dwells = picture<int>(trial, frame);
    trial.call(STUDENT(dwells_per_pixel), dwells, frame);
    expect_dwells(trial, dwells, frame, Specks::none);
    check::expect_device_work(trial, {.stores = dwells.bytes()});
  }
}

STEP(2) {
  const Borders borders = tricky_borders();
  const int count = static_cast<int>(borders.regions.size());
  Trial trial(fmt::format("{} regions of {}", count, describe(borders.frame)), patient);
  const auto regions = trial.input("regions", borders.regions);
  const auto common = trial.output<int>("common", count);
  trial.call(STUDENT(test_borders), regions, common, count, borders.frame);

  const auto wrong = std::ranges::mismatch(borders.common, common.after()).in1;
  const Region region = borders.regions[(wrong - borders.common.begin()) % count];
  check::expect_equal(trial, common, borders.common,
                      fmt::format("-1 is `mixed`. The first wrong region is {} by {}, at ({}, {}). "
                                  "Is every pixel of all four sides tested, and none outside? The "
                                  "last column is x + width - 1.",
                                  region.width, region.height, region.x, region.y));
  check::expect_device_work(trial, {.loads = regions.bytes(), .stores = common.bytes()});
  expect_border_shared(borders.frame);

  Trial empty("no regions");
  empty.call(STUDENT(test_borders), empty.input("regions", std::vector<Region>{}),
             empty.output<int>("common", 0), 0, borders.frame);
}

// The rules stop by depth and by size, at once and after several levels. 65 / 2 is just too small.
STEP(3) {
  expect_subdivision(ragged(136), ragged(132), outskirts, {12, 2, 2});
  expect_subdivision(ragged(70), ragged(66), whole_set, {2, 4, 2});
  expect_subdivision(ragged(150), ragged(134), outskirts, {3, 1, 2});
  expect_subdivision(ragged(134), ragged(134), outskirts, {6, 1, 2});
  expect_subdivision(ragged(100), ragged(120), outskirts, {4, 1, 3});
  expect_subdivision(140, 65, outskirts, {6, 1, 2});
  expect_subdivision(1, 1, outskirts, {6, 1, 2});
  expect_subdivision(0, 0, outskirts, {6, 2, 2});
  if (!check::on_gpu()) expect_failures_counted();
}

STEP(4) {
  struct Case {
    int side;
    Subdivision rule;
  };
  for (const auto& [side, rule] :
       {Case{16384, {6, 4, 2}}, Case{8192, {12, 4, 2}}, Case{16384, {4, 16, 4}},
        Case{512, {1, 64, 2}}, Case{1024, {12, 1, 2}}, Case{0, {6, 1, 2}}}) {
    const Frame frame = make_frame(side, side, whole_set);
    const std::size_t need = reference::worst_launches(side, rule);
    set_launch_limit(default_limit);
    Trial trial(describe(frame, rule));
    trial.call(STUDENT(reserve_launches), frame, rule);
    const auto limit = check::ask_runtime<std::size_t>("cudaDeviceGetLimit", pending_launch_count);
    if (limit >= need && limit <= std::max(default_limit, 2 * need)) continue;
    trial.fail(limit < need ? Kind::launch_limit : Kind::technique,
               fmt::format("the limit is {} pending launches, and {} may be needed", limit, need),
               limit < need ? "Each region of each depth makes one launch. Add them up, and give "
                              "the sum to cudaDeviceSetLimit."
                            : "A larger limit costs memory and time. Work it out from the rule.");
  }
  if (!check::on_gpu()) return;
  // Too many launches for the emulator to be quick, and for the default limit.
  const Subdivision crowded{1, 64, 2};
  Trial("before dwells_recursive")
      .call(STUDENT(reserve_launches), make_frame(512, 512, outskirts), crowded);
  expect_subdivision(512, 512, {2, 2, 1, 1}, crowded);
}

STEP(5) {
  for (const Frame frame : frames()) {
    Trial trial(describe(frame), patient);
    const auto dwells = picture<int>(trial, frame);
    trial.call(STUDENT(dwells_fast), dwells, frame);
    expect_dwells(trial, dwells, frame, Specks::may_be_missed);
    // A reflected half may be copied rather than stored.
    check::expect_device_work(trial, {.stores = dwells.bytes() / 2});
  }
  expect_less_work(STUDENT(dwells_fast), check::Space::device);
}

STEP(6) {
  for (const Frame frame : frames()) {
    Trial trial(describe(frame), patient);
    const auto dwells = picture<std::uint16_t>(trial, frame, check::Space::pinned);
    trial.call(STUDENT(dwells_to_host), dwells, frame);
    expect_dwells(trial, dwells, frame, Specks::may_be_missed);
    if (trial.trace() == nullptr) continue;

    const std::uint64_t copied = check::bytes_copied(*trial.trace(), emu::Direction::to_host);
    if (copied > dwells.bytes() + check::spare_transfers) {
      trial.fail(Kind::technique,
                 fmt::format("{} bytes were copied for {} pixels", copied, dwells.size()),
                 "Let the kernel store 16-bit dwells, so that only 2 bytes a pixel are copied.");
    }
    check::expect_device_work(trial, {.stores = dwells.bytes() / 2, .transfers = dwells.bytes()});
    check::expect_result_from_device(trial, dwells.bytes() / 2);
  }
  expect_less_work(STUDENT(dwells_to_host), check::Space::pinned);
}
