// Times exercise 05, and shows what crowded atomics cost and what a race loses.
#include <optional>

#include "checks/05_popcorn/reference.hpp"
#include "checks/support/bench/bench.cuh"

extern "C" {
void count_hits_racy(float* hits, int width, int height, float a);
void count_hits_atomic(float* hits, int width, int height, float a);
void orbits_alone(float* ends, int width, int height, float a);
void colour_planes(const unsigned* hits, float* planes, int pixels, Palette palette);
}

namespace {

using bench::Random;
using bench::RowName;
using bench::Table;
using reference::Job;

constexpr const char* hits_kept = "hits kept, %";
constexpr double bytes_per_pixel = 3 * sizeof(unsigned);  // two outputs and the reference

// The hits that every right answer has in each pixel, and the range of its total.
struct Expected {
  DeviceBuffer<unsigned> least;
  double least_total = 0, most_total = 0;
  double total = 0;  // in double precision
};

Expected work_out(Job job, std::size_t pixels) {
  Expected expected{DeviceBuffer<unsigned>(pixels)};
  DeviceBuffer<unsigned long long> totals(2);
  expected.least.set_to_zero();
  totals.set_to_zero();
  unsigned* const least = expected.least.data();
  unsigned long long* const sums = totals.data();
  expected.least_total = bench::sum(pixels, [=] __device__(std::size_t i) {
    reference::Orbit orbit(job, i % job.width, i / job.width);
    unsigned surely = 0;
    unsigned maybe = 0;
    unsigned in_view = 0;
    for (int step = 0; step < orbit_steps; ++step) {
      const reference::Hit hit = orbit.step();
      surely += hit.surely_in_view(job);
      maybe += hit.maybe_in_view(job);
      in_view += orbit.in_view();
      if (hit.certain(job)) atomicAdd(&least[hit.rows.first * job.width + hit.columns.first], 1U);
    }
    if (maybe != surely) {
      atomicAdd(&sums[0], maybe - surely);
      atomicAdd(&sums[1], in_view - surely);
    }
    return static_cast<double>(surely);
  });
  expected.most_total = expected.least_total + totals.to_host()[0];
  expected.total = expected.least_total + totals.to_host()[1];
  return expected;
}

template <typename Count>
double total_of(const DeviceBuffer<Count>& hits) {
  const Count* const counts = hits.data();
  return bench::sum(hits.size(), [=] __device__(std::size_t i) -> double { return counts[i]; });
}

void expect_every_hit(const DeviceBuffer<unsigned>& hits, const Expected& expected) {
  const unsigned* const least = expected.least.data();
  bench::expect_each(hits, [=] __device__(std::size_t i, unsigned n) { return n >= least[i]; });
  const double total = total_of(hits);
  bench::require(total >= expected.least_total && total <= expected.most_total,
                 "the total number of hits is wrong");
}

// The rows that count the hits of one job.
class Counting {
 public:
  Counting(const Table& table, bench::Extent extent, float a)
      : a_(a),
        job_{static_cast<int>(extent.width), static_cast<int>(extent.height), a},
        hits_(extent.area()),
        float_hits_(extent.area()),
        exact_(table),
        lossy_(table) {
    exact_.work = lossy_.work = bench::pixels(extent.area());
    // A slightly different step size on each run leaves no use for a remembered answer.
    exact_.prepare = [this](Random random) {
      set_step_size(a_ + (1e-3 * a_ + 1e-9) * random.uniform(0, 0, 1));
      bench::poison(hits_);
    };
    exact_.verify = [this](Random) { verify(hits_); };
    // A race loses hits, and so does a float past 2^24. These rows say how many they kept.
    lossy_.prepare = [this](Random) {
      set_step_size(a_);
      bench::poison(float_hits_);
    };
    lossy_.verify = [this](Random) {
      const double total = total_of(float_hits_);
      bench::require(total > 0 && total <= expected().most_total,
                     "it counted no hits, or too many");
      lossy_.column(hits_kept, 100 * total / expected().total);
    };
  }

  RowName racy() {
    return lossy_.baseline("racy float +=", [this] { run(BASELINE(count_hits_racy)); });
  }
  RowName float_atomics() {
    return lossy_.baseline("float atomicAdd", [this] { run(BASELINE(count_hits_atomic)); });
  }
  RowName one_dimension() {
    return exact_.step("count_hits_1d", [this] { run(STEP(count_hits_1d)); });
  }
  RowName two_dimensions() {
    return exact_.step("count_hits_2d", [this] { run(STEP(count_hits_2d)); });
  }
  RowName fast() {
    return exact_.step("count_hits_fast", [this] { run(STEP(count_hits_fast)); });
  }
  RowName arithmetic() {
    return lossy_.limit("the arithmetic alone", [this] { run(BASELINE(orbits_alone)); });
  }
  RowName openacc() {
    set_step_size(a_);
    return exact_.program<unsigned>(
        "OpenACC", {"popcorn_openacc", "count", std::to_string(job_.width), std::to_string(job_.a)},
        [this](const std::vector<unsigned>& hits) {
          bench::require(hits.size() == hits_.size(), "its output has the wrong size");
          verify(DeviceBuffer<unsigned>(hits));
        });
  }

 private:
  void run(decltype(count_hits_1d)* count) { count(hits_.data(), job_.width, job_.height, job_.a); }
  void run(decltype(count_hits_racy)* count) {
    count(float_hits_.data(), job_.width, job_.height, job_.a);
  }

  void set_step_size(float a) {
    if (a != job_.a) expected_.reset();
    job_.a = a;
  }

  const Expected& expected() {
    if (!expected_) expected_ = work_out(job_, hits_.size());
    return *expected_;
  }

  void verify(const DeviceBuffer<unsigned>& hits) {
    expect_every_hit(hits, expected());
    exact_.column(hits_kept, 100 * total_of(hits) / expected().total);
  }

  float a_;
  Job job_;
  DeviceBuffer<unsigned> hits_;
  DeviceBuffer<float> float_hits_;
  Table exact_, lossy_;
  std::optional<Expected> expected_;
};

bench::Suite::Body counting(std::size_t side, float a, const std::string& target) {
  return [=](Table& table) {
    Counting rows(table, table.extent({side, side}, "pixels", {bytes_per_pixel}), a);
    const RowName racy = rows.racy();
    rows.float_atomics();
    rows.one_dimension();
    rows.two_dimensions();
    const RowName fast = rows.fast();
    rows.arithmetic();
    table.target(target, fast, {racy}, 4);
  };
}

constexpr unsigned count_period = 1201;  // counts to colour run a little past full strength

struct Counts {
  Random random;
  __host__ __device__ unsigned operator()(std::size_t i) const {
    return random.bits(i) % count_period;
  }
};

__device__ bool is_level(double level, Channel channel, unsigned hits) {
  return fabs(level - reference::level(channel, hits)) <= reference::level_tolerance;
}

template <typename CountAt>
void expect_colours(const DeviceBuffer<Rgba>& image, CountAt count_at) {
  const Palette palette = pale_palette;
  bench::expect_each(image, [=] __device__(std::size_t i, Rgba pixel) {
    const unsigned hits = count_at(i);
    return is_level(pixel.red, palette.red, hits) && is_level(pixel.green, palette.green, hits) &&
           is_level(pixel.blue, palette.blue, hits) && pixel.opacity == 255;
  });
}

void expect_planes(const DeviceBuffer<float>& planes, Counts counts) {
  const Palette palette = pale_palette;
  const std::size_t pixels = planes.size() / 3;
  bench::expect_each(planes, [=] __device__(std::size_t i, float level) {
    const Channel channel = i < pixels       ? palette.red
                            : i < 2 * pixels ? palette.green
                                             : palette.blue;
    return is_level(255 * level, channel, counts(i % pixels));
  });
}

struct RisingCounts {
  __device__ unsigned operator()(std::size_t i) const { return i % count_period; }
};

void colouring(Table& table) {
  const bench::Extent extent = table.extent({4096, 4096}, "pixels", {6 * sizeof(float)});
  const std::size_t pixels = extent.area();
  DeviceBuffer<unsigned> hits(pixels), copy(pixels);
  DeviceBuffer<Rgba> image(pixels);
  DeviceBuffer<float> planes(3 * pixels);
  table.work = bench::pixels(pixels);
  table.prepare = [&](Random random) {
    bench::fill(hits, Counts{random});
    bench::poison(planes);
    image.set_to_zero();  // all bits set would be a right colour: white
  };

  table.verify = [&](Random random) { expect_planes(planes, Counts{random}); };
  const RowName baseline = table.baseline("double pow, planes of floats", [&] {
    BASELINE(colour_planes)(hits.data(), planes.data(), pixels, pale_palette);
  });
  table.verify = [&](Random random) { expect_colours(image, Counts{random}); };
  const RowName step = table.step(
      "colour_hits", [&] { STEP(colour_hits)(hits.data(), image.data(), pixels, pale_palette); });
  if (extent.width == extent.height) {
    table.program<Rgba>(
        "OpenACC",
        {"popcorn_openacc", "colour", std::to_string(extent.width), std::to_string(count_period)},
        [&](const std::vector<Rgba>& colours) {
          bench::require(colours.size() == pixels, "its output has the wrong size");
          expect_colours(DeviceBuffer<Rgba>(colours), RisingCounts{});
        });
  }
  table.limit("device-to-device copy", [&] {
    CUDA_CHECK(cudaMemcpyAsync(copy.data(), hits.data(), hits.bytes(), cudaMemcpyDeviceToDevice));
  });
  table.target("colouring against double pow", step, {baseline}, 5);
}

void compare_kernels(const Table& table, std::size_t side, float a) {
  Counting rows(table, {side, side}, a);
  rows.racy();
  rows.one_dimension();
  rows.two_dimensions();
  rows.openacc();
  rows.fast();
}

void sizes(Table& table) {
  for (const std::size_t side : {256, 1024, 4096}) {
    if (table.fits({bytes_per_pixel * side * side})) compare_kernels(table.at(side), side, 0.1F);
  }
}

void step_sizes(Table& table) {
  for (const double a : {0.001, 0.01, 0.1, 0.3, 1.0}) compare_kernels(table.at(a), 1024, a);
}

void lost_hits(Table& table) {
  for (const double a : {0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3}) {
    Counting rows(table.at(a), {1024, 1024}, a);
    rows.racy();
    rows.fast();
  }
}

}  // namespace

BENCHMARK(suite) {
  const auto name = [](const char* job) { return std::string("hits against the race, ") + job; };
  suite.ladder("Counting hits, a = 0", counting(1024, 0, name("a = 0")));
  suite.ladder("Counting hits, a = 0.01", counting(1024, 0.01F, name("a = 0.01")));
  suite.ladder("Counting hits, a = 0.1", counting(1024, 0.1F, name("a = 0.1")));
  suite.variant("a = 0.03 instead", counting(1024, 0.03F, name("a = 0.1")));
  suite.variant("a = 0.3 instead", counting(1024, 0.3F, name("a = 0.1")));
  suite.variant("a = 1 instead", counting(1024, 1, name("a = 0.1")));
  suite.ladder("Counting hits in a large picture, a = 0.1",
               counting(4096, 0.1F, name("a = 0.1, large")));
  suite.ladder("Colouring", colouring);

  using bench::Style;
  suite.experiment("sizes", {"Popcorn by size, a = 0.1", "pixels each way", "ms", Style::log_log},
                   sizes);
  suite.experiment(
      "step-sizes",
      {"Popcorn by step size, 1024 by 1024 pixels", "step size a", "ms", Style::log_log},
      step_sizes);
  suite.experiment(
      "lost-hits",
      {"What a race loses, 1024 by 1024 pixels", "step size a", hits_kept, Style::log_x},
      lost_hits);
}
