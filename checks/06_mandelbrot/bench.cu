// Times exercise 06, and shows what the subdivision's parameters, its launches and the copy cost.
#include <optional>

#include "checks/06_mandelbrot/regions.hpp"
#include "checks/support/bench/bench.cuh"

extern "C" {
void baseline_per_pixel(int* dwells, Frame frame);
void baseline_recursive(int* dwells, Frame frame, Subdivision rule, Launches* launches);
}

namespace {

using bench::HostBuffer;
using bench::HostMemory;
using bench::Random;
using bench::RowName;
using bench::Table;

constexpr int full_side = 16384;
constexpr Subdivision best_of_the_nine{6, 4, 2};
constexpr const char* pixels_lost = "pixels never written, %";

// Every pixel must have been written, and a new sample of them on each run must be right.
template <typename Dwell>
struct Mistake {
  const Dwell* dwells;
  Frame frame;
  Random random;

  __host__ __device__ double operator()(std::size_t i) const {
    const int x = random.bits(2 * i) % frame.width;
    const int y = random.bits(2 * i + 1) % frame.height;
    const reference::Dwell right = reference::dwell_of(frame, x, y);
    const int dwell = dwells[static_cast<std::size_t>(y) * frame.width + x];
    return dwell < right.least || dwell > right.most;
  }
};

struct IsWritten {
  __host__ __device__ bool operator()(std::size_t, int dwell) const {
    return dwell >= 0 && dwell <= max_dwell;
  }
};

// Filling from borders misses about one pixel in a million at worst, so a sample may meet a few.
void require_few(double mistakes, std::size_t sample) {
  bench::require(mistakes <= 2 + 4e-6 * sample, std::to_string(static_cast<std::size_t>(mistakes)) +
                                                    " of " + std::to_string(sample) +
                                                    " pixels tested are wrong");
}

void expect_picture(const DeviceBuffer<int>& dwells, Frame frame, Random random) {
  constexpr std::size_t sample = 1 << 21;
  bench::expect_each(dwells, IsWritten{});
  require_few(bench::sum(sample, Mistake<int>{dwells.data(), frame, random}), sample);
}

template <typename Dwell>
void expect_picture(const HostBuffer<Dwell>& dwells, Frame frame, Random random) {
  constexpr std::size_t sample = 1 << 14;
  bench::expect_each(dwells, IsWritten{});
  require_few(bench::sum_on_host(sample, Mistake<Dwell>{dwells.data(), frame, random}), sample);
}

// Changing the limit is slow, so it is done before the clock starts, and only when needed.
void set_launch_limit(std::size_t limit) {
  static std::size_t current = 0;
  if (limit != current)
    CUDA_CHECK(cudaDeviceSetLimit(cudaLimitDevRuntimePendingLaunchCount, limit));
  current = limit;
}

std::string name_of(Subdivision rule) {
  return "(" + std::to_string(rule.max_depth) + ", " + std::to_string(rule.init_subdiv) + ", " +
         std::to_string(rule.subdiv) + ")";
}

// A picture on the device, and the tables whose rows draw it.
struct Drawing {
  Frame frame;
  float left;
  bool moving = true;  // by part of a pixel on each run, so that a remembered answer is wrong
  DeviceBuffer<int> dwells;
  DeviceBuffer<Launches> launches{1};
  Table& table;

  Drawing(Table& rows, View view, double host_bytes = 0) : left(view.left), dwells(0), table(rows) {
    const bench::Extent extent =
        table.extent({full_side, full_side}, "pixels", {1.5 * sizeof(int), host_bytes});
    frame = make_frame(extent.width, extent.height, view);
    dwells = DeviceBuffer<int>(extent.area());
    table.work = bench::pixels(extent.area());
  }

  void start_afresh(Random random) {
    if (moving) frame.left = left + frame.step_x * random.other().uniform(0);
    bench::poison(dwells);
  }

  Table direct() {
    Table rows = table;
    rows.prepare = [this](Random random) { start_afresh(random); };
    rows.verify = [this](Random random) { expect_picture(dwells, frame, random); };
    return rows;
  }

  Table recursive(Subdivision rule) {
    const std::size_t need = reference::worst_launches(std::min(frame.width, frame.height), rule);
    return recursive(std::max<std::size_t>(2048, need));
  }

  Table recursive(std::size_t launch_limit) {
    Table rows = table;
    rows.prepare = [this, launch_limit](Random random) {
      set_launch_limit(launch_limit);
      start_afresh(random);
      launches.set_to_zero();
    };
    rows.verify = [this](Random random) {
      const Launches made = launches.to_host().front();
      bench::require(made.failed == 0, std::to_string(made.failed) + " child launches failed");
      expect_picture(dwells, frame, random);
      table.column("per-pixel launches", made.per_pixel);
      table.column("fill launches", made.fill);
      table.column("block launches", made.block);
    };
    return rows;
  }

  void run(decltype(dwells_recursive)* draw, Subdivision rule) {
    draw(dwells.data(), frame, rule, launches.data());
  }
};

// A recursive row is named by its (max_depth, init_subdiv, subdiv).
void on_device(Table& table, View view) {
  Drawing drawing(table, view);
  int* const dwells = drawing.dwells.data();
  const Frame& frame = drawing.frame;

  drawing.direct().baseline("per pixel", [&] { BASELINE(baseline_per_pixel)(dwells, frame); });
  std::vector<RowName> baselines;
  for (const Subdivision rule :
       {Subdivision{6, 2, 2}, best_of_the_nine, Subdivision{3, 16, 4}, Subdivision{4, 32, 4}}) {
    baselines.push_back(drawing.recursive(rule).baseline(
        "recursive " + name_of(rule), [&] { drawing.run(BASELINE(baseline_recursive), rule); }));
  }

  drawing.direct().step("dwells_per_pixel", [&] { STEP(dwells_per_pixel)(dwells, frame); });
  // With cheaper pixels, it pays to stop a level sooner than the baseline does.
  const Subdivision rule{6, 2, 2};
  const RowName recursive = drawing.recursive(rule).step(
      "dwells_recursive " + name_of(rule), [&] { drawing.run(STEP(dwells_recursive), rule); });
  const RowName fast =
      drawing.direct().step("dwells_fast", [&] { STEP(dwells_fast)(dwells, frame); });
  table.limit("writing the picture",
              [&] { CUDA_CHECK(cudaMemsetAsync(dwells, 1, drawing.dwells.bytes())); });
  table.target("with child launches", recursive, baselines, 2);
  table.target("without child launches", fast, baselines, 5);
}

// Pinning takes a long time, so it waits for a row that needs it.
template <typename Dwell>
class Lazy {
 public:
  Lazy(std::size_t size, HostMemory memory) : size_(size), memory_(memory) {}

  HostBuffer<Dwell>& operator*() {
    if (!buffer_) buffer_.emplace(size_, memory_);
    return *buffer_;
  }

  void copy_from(const void* device) {
    HostBuffer<Dwell>& host = **this;
    CUDA_CHECK(cudaMemcpy(host.data(), device, host.bytes(), cudaMemcpyDeviceToHost));
  }

 private:
  std::size_t size_;
  HostMemory memory_;
  std::optional<HostBuffer<Dwell>> buffer_;
};

template <typename Dwell>
Table ending_in(Lazy<Dwell>& host, Table rows, const Frame& frame) {
  rows.clock = bench::Clock::wall;
  rows.prepare = [&host, on_the_device = rows.prepare](Random random) {
    on_the_device(random);
    bench::poison(*host);
  };
  rows.verify = [&host, &frame](Random random) { expect_picture(*host, frame, random); };
  return rows;
}

void into_host(Table& table, View view) {
  Drawing drawing(table, view, sizeof(int) + sizeof(std::uint16_t));
  const Frame& frame = drawing.frame;
  Lazy<int> pageable(drawing.dwells.size(), HostMemory::pageable);
  Lazy<std::uint16_t> pinned(drawing.dwells.size(), HostMemory::pinned);

  const RowName baseline = ending_in(pageable, drawing.recursive(best_of_the_nine), frame)
                               .baseline("recursive, 32 bits, pageable", [&] {
                                 drawing.run(BASELINE(baseline_recursive), best_of_the_nine);
                                 pageable.copy_from(drawing.dwells.data());
                               });
  const Table narrow = ending_in(pinned, drawing.direct(), frame);
  const RowName step =
      narrow.step("dwells_to_host", [&] { STEP(dwells_to_host)((*pinned).data(), frame); });
  narrow.limit("the pinned 16-bit copy alone", [&] { pinned.copy_from(drawing.dwells.data()); });
  table.target("into host memory", step, {baseline}, 6);
}

struct Setting {
  Subdivision rule;
  Launches published;  // for the whole set at full size, from a public profile of this algorithm
};

constexpr Setting settings[] = {{{3, 1, 2}, {4, 0, 1}},
                                {{3, 2, 2}, {14, 2, 4}},
                                {{3, 4, 2}, {50, 8, 14}},
                                {{6, 1, 2}, {170, 38, 69}},
                                {{6, 2, 2}, {554, 164, 238}},
                                {{6, 4, 2}, {1736, 644, 788}},
                                {{12, 1, 2}, {15512, 7685, 7732}},
                                {{12, 2, 2}, {15512, 7685, 7731}},
                                {{12, 4, 2}, {15512, 7685, 7727}}};

// The same arithmetic in another order can move a few launches from one kernel to another.
Table counting_launches(Drawing& drawing, Setting setting, long slack) {
  Table rows = drawing.recursive(setting.rule);
  rows.verify = [&drawing, setting, slack, picture = rows.verify](Random random) {
    picture(random);
    if (drawing.frame.width != full_side || drawing.frame.height != full_side) return;
    const Launches made = drawing.launches.to_host().front();
    const auto near = [&](long one, long other) { return std::abs(one - other) <= slack; };
    bench::require(near(made.per_pixel, setting.published.per_pixel) &&
                       near(made.fill, setting.published.fill) &&
                       near(made.block, setting.published.block),
                   "the launch counts are not those that the rule gives");
  };
  return rows;
}

void subdivision(Table& table) {
  Drawing drawing(table, whole_set);
  drawing.moving = false;
  for (const Setting& setting : settings) {
    const Subdivision rule = setting.rule;
    table.at(std::to_string(rule.max_depth) + ", " + std::to_string(rule.init_subdiv));
    counting_launches(drawing, setting, 0).baseline("baseline", [&] {
      drawing.run(BASELINE(baseline_recursive), rule);
    });
    counting_launches(drawing, setting, 8).step("dwells_recursive", [&] {
      drawing.run(STEP(dwells_recursive), rule);
    });
  }
}

void count_holes(Drawing& drawing) {
  const int* const dwells = drawing.dwells.data();
  const double holes = bench::sum(
      drawing.dwells.size(), [=] __device__(std::size_t i) -> double { return dwells[i] < 0; });
  drawing.table.column(pixels_lost, 100 * holes / drawing.dwells.size());
  drawing.table.column("failed launches", drawing.launches.to_host().front().failed);
}

// Most of these pictures are wrong, and that is what is measured.
void launch_limit(Table& table) {
  Drawing drawing(table, whole_set);
  for (std::size_t limit = 2048; limit <= 65536; limit *= 2) {
    table.at(limit);
    Table rows = drawing.recursive(limit);
    rows.verify = [&](Random) { count_holes(drawing); };
    rows.baseline("baseline (12, 4, 2)",
                  [&] { drawing.run(BASELINE(baseline_recursive), {12, 4, 2}); });
  }
}

template <typename Dwell>
void time_copy(Drawing& drawing, HostMemory memory) {
  Lazy<Dwell> host(drawing.dwells.size(), memory);
  ending_in(host, drawing.direct(), drawing.frame)
      .limit(memory == HostMemory::pinned ? "pinned" : "pageable",
             [&] { host.copy_from(drawing.dwells.data()); });
}

void copy_back(Table& table) {
  Drawing drawing(table, whole_set, sizeof(int));
  for (const HostMemory memory : {HostMemory::pageable, HostMemory::pinned}) {
    table.at("32 bits");
    time_copy<int>(drawing, memory);
    table.at("16 bits");
    time_copy<std::uint16_t>(drawing, memory);
  }
}

}  // namespace

BENCHMARK(suite) {
  // A third of a pixel is enough to leave no row the reflection of another.
  const View off_axis{-1.5F, -1 + 2.0F / full_side / 3, 2, 2};
  const View boundary{-0.8F, 0.05F, 0.125F, 0.125F};
  suite.ladder("Drawing in device memory", [](Table& table) { on_device(table, whole_set); });
  suite.variant("no rows reflected", [=](Table& table) { on_device(table, off_axis); });
  suite.variant("a view of the boundary", [=](Table& table) { on_device(table, boundary); });
  suite.ladder("Drawing into host memory", [](Table& table) { into_host(table, whole_set); });
  suite.variant("a view of the boundary", [=](Table& table) { into_host(table, boundary); });

  using bench::Style;
  suite.experiment(
      "subdivision",
      {"Mandelbrot with child launches, subdiv = 2", "max_depth, init_subdiv", "ms", Style::bars},
      subdivision);
  suite.experiment("launch-limit",
                   {"Holes left by failed child launches", "limit on pending launches", pixels_lost,
                    Style::log_x},
                   launch_limit);
  suite.experiment(
      "copy-back",
      {"Copying the Mandelbrot picture to the host", "size of a dwell", "ms", Style::bars},
      copy_back);
}
