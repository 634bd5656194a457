#include "checks/support/check.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "checks/05_popcorn/reference.hpp"

namespace {

using check::Kind;
using check::Trial;
using reference::Job;
using Counter = check::Function<decltype(count_hits_1d)>;

std::size_t pixels_of(Job job) {
  return static_cast<std::size_t>(job.width) * job.height;
}

std::string describe(Job job) {
  return fmt::format("{} by {} pixels, a = {:.3g}", job.width, job.height, job.a);
}

int ragged(int about) {
  return static_cast<int>(check::ragged(check::on_gpu() ? 3 * about : about));
}

// What every right count lies between. reference.hpp derives how sure each hit is.
struct Bounds {
  std::vector<double> least, most;  // for each pixel
  double anywhere = 0;              // hits that may be on any pixel; part of each `most`
  double least_total = 0, most_total = 0;

  explicit Bounds(Job job) : least(pixels_of(job)), most(pixels_of(job)) {
    for (int row = 0; row < job.height; ++row) {
      for (int column = 0; column < job.width; ++column) {
        reference::Orbit orbit(job, column, row);
        for (int step = 0; step < orbit_steps; ++step) add(job, orbit.step());
      }
    }
    for (double& count : most) count += anywhere;
  }

  void add(Job job, const reference::Hit& hit) {
    least_total += hit.surely_in_view(job) ? 1 : 0;
    most_total += hit.maybe_in_view(job) ? 1 : 0;
    if (hit.anywhere) {
      ++anywhere;
      return;
    }
    for (int y = std::max(0, hit.rows.first); y <= std::min(job.height - 1, hit.rows.last); ++y) {
      const int last = std::min(job.width - 1, hit.columns.last);
      for (int x = std::max(0, hit.columns.first); x <= last; ++x) {
        const std::size_t pixel = static_cast<std::size_t>(y) * job.width + x;
        ++most[pixel];
        if (hit.certain(job)) ++least[pixel];
      }
    }
  }
};

// Whether the pixels at least `margin` from the edges have more hits than rounding can explain.
bool has_surplus(Job job, const Bounds& bounds, const std::vector<unsigned>& hits, int margin) {
  double surplus = 0;
  for (int y = margin; y + margin < job.height; ++y) {
    for (int x = margin; x + margin < job.width; ++x) {
      const std::size_t i = static_cast<std::size_t>(y) * job.width + x;
      surplus += std::max(0.0, hits[i] - (bounds.most[i] - bounds.anywhere));
    }
  }
  return surplus > bounds.anywhere;
}

// The usual mistakes either add hits, lose them or move them.
std::string advice_for(Job job, const Bounds& bounds, const std::vector<unsigned>& hits) {
  if (job.a == 0) {
    return "With a = 0 no orbit moves, so every pixel has 64 hits. Does the grid start one orbit "
           "in each pixel, with x across and y down? Is the way from a point to its pixel the "
           "exact "
           "reverse of centre_of?";
  }
  if (!has_surplus(job, bounds, hits, 0)) {
    return "There are too few hits. Does an orbit go on after it has left the picture, and does "
           "every merged hit reach `hits` in the end?";
  }
  if (!std::ranges::equal(hits, bounds.least, std::greater_equal{})) {
    return "The hits are in the wrong places. Does y use the new x, and is each hit counted after "
           "its step?";
  }
  if (!has_surplus(job, bounds, hits, 1)) {
    return "There are extra hits on the rim. A cast to int turns -0.5 into 0: use floorf.";
  }
  return "There are too many hits. Test the column and the row each against its own range, not the "
         "pixel's index, and count nothing in threads past the edge.";
}

void expect_counts(Trial& trial, Counter counter, Job job) {
  const auto hits = trial.output<unsigned>("hits", pixels_of(job),
                                           {.width = static_cast<std::size_t>(job.width)});
  trial.call(counter, hits, job.width, job.height, job.a);

  const Bounds bounds(job);
  const std::vector<unsigned> counts = hits.after();
  const std::string advice = advice_for(job, bounds, counts);
  check::expect_between(trial, hits, bounds.least, bounds.most, advice);
  check::expect_value(trial, "the number of hits",
                      std::accumulate(counts.begin(), counts.end(), 0.0),
                      (bounds.least_total + bounds.most_total) / 2,
                      (bounds.most_total - bounds.least_total) / 2, advice);
  check::expect_device_work(trial, {.stores = std::min<std::size_t>(hits.bytes(), 1)});
}

// Orbits that stand still show the coverage, and moving ones the races. A row and a column each
// come longer than any block.
template <typename Judge>
void try_jobs(Counter counter, Judge judge_technique) {
  const Job moving{ragged(50), ragged(26), check::random_value(0.08F, 0.12F)};
  const Job crowded{ragged(34), ragged(44), check::random_value(0.27F, 0.3F)};
  for (const Job job : {Job{ragged(40), ragged(18), 0}, moving, crowded, Job{32, 16, 0.01F},
                        Job{1031, 1, 0.02F}, Job{1, check::on_gpu() ? 1031 : 67, 0.02F},
                        Job{1, 1, 0.1F}, Job{0, 5, 0.1F}, Job{5, 0, 0.1F}}) {
    Trial trial(describe(job));
    expect_counts(trial, counter, job);
    if (trial.trace() != nullptr && job.a == crowded.a) judge_technique(trial, job);
  }
}

// The kernel that counts is the one with the most atomics: another may only clear.
const emu::KernelRecord& counting_kernel(const Trial& trial) {
  return *std::ranges::max_element(trial.trace()->kernels, {}, &emu::KernelRecord::global_atomics);
}

bool is_flat(const emu::KernelRecord& kernel) {
  return kernel.grid.size() == kernel.grid.x && kernel.block.size() == kernel.block.x;
}

Palette random_palette() {
  const auto channel = [] {
    return Channel{check::random_value(0.3F, 1.0F), check::random_value(0.3F, 2.5F)};
  };
  return {channel(), channel(), channel()};
}

// More hits make every channel darker.
void expect_colours(const Trial& trial, const check::Buffer<Rgba>& image,
                    const std::vector<double>& fewest, const std::vector<double>& most,
                    const Palette& palette) {
  std::vector<double> darkest;
  std::vector<double> lightest;
  for (std::size_t i = 0; i < image.size(); ++i) {
    for (const Channel channel : {palette.red, palette.green, palette.blue}) {
      darkest.push_back(std::ceil(reference::level(channel, most[i]) - reference::level_tolerance));
      lightest.push_back(
          std::floor(reference::level(channel, fewest[i]) + reference::level_tolerance));
    }
    darkest.push_back(255);
    lightest.push_back(255);
  }
  check::expect_between(trial, image.as<std::uint8_t>({"red", "green", "blue", "opacity"}), darkest,
                        lightest,
                        "Divide the hits as a float, stop the strength at 1, and round to the "
                        "nearest whole number. The opacity is 255.");
}

}  // namespace

STEP(1) {
  try_jobs(STUDENT(count_hits_1d), [](const Trial& trial, Job) {
    if (is_flat(counting_kernel(trial))) return;
    trial.fail(Kind::technique, "this launch has more than one dimension",
               "Keep that for step 2. Here, number the pixels from 0 and loop over them.",
               counting_kernel(trial).where);
  });
}

STEP(2) {
  try_jobs(STUDENT(count_hits_2d), [](const Trial& trial, Job) {
    if (!is_flat(counting_kernel(trial))) return;
    trial.fail(Kind::technique, "this launch has only one dimension",
               "Give the grid and the block as dim3, and take the row from their y.",
               counting_kernel(trial).where);
  });
}

STEP(3) {
  for (const std::size_t n : check::sizes(10'000)) {
    // The odd counts test the ends of the range, and that the count is read as unsigned.
    std::vector<unsigned> counts = check::random_values(n, 1U, 1200U);
    const std::array odd_counts{0U, 1U, 1000U, 0x80000000U, 0xffffffffU};
    for (std::size_t i = 7; i < n; i += 37) counts[i] = odd_counts[i % odd_counts.size()];
    const Palette palette = n % 2 == 0 ? pale_palette : random_palette();

    Trial trial(fmt::format("{} pixels", n));
    const auto hits = trial.input("hits", counts);
    const auto image = trial.output<Rgba>("image", n);
    trial.call(STUDENT(colour_hits), hits, image, n, palette);
    const std::vector<double> exact(counts.begin(), counts.end());
    expect_colours(trial, image, exact, exact, palette);
    check::expect_device_work(trial, {.loads = hits.bytes(), .stores = image.bytes()});
  }
}

STEP(4) {
  for (const Job job : {Job{ragged(50), ragged(30), check::random_value(0.03F, 0.05F)},
                        Job{9, 20, 0.02F}, Job{0, 0, 0.1F}}) {
    Trial trial(describe(job));
    const Palette palette = random_palette();
    const auto image = trial.output<Rgba>(
        "image", pixels_of(job),
        {.space = check::Space::host, .width = static_cast<std::size_t>(job.width)});
    trial.call(STUDENT(draw_popcorn), image, job.width, job.height, job.a, palette);
    const Bounds bounds(job);
    expect_colours(trial, image, bounds.least, bounds.most, palette);
    if (trial.trace() == nullptr) continue;

    const std::uint64_t copied = check::bytes_copied(*trial.trace(), emu::Direction::to_host) +
                                 check::bytes_copied(*trial.trace(), emu::Direction::to_device);
    if (copied > image.bytes() + check::spare_transfers) {
      trial.fail(Kind::technique,
                 fmt::format("{} bytes were copied for a picture of {}", copied, image.bytes()),
                 "Clear, count and colour on the device, and copy only the picture to the host.");
    }
    // The room is for a detour through pinned or managed memory.
    check::expect_device_work(trial, {.stores = image.bytes(), .transfers = 3 * image.bytes()});
    check::expect_result_from_device(trial, image.bytes());
    // The counts have as many bytes as the picture, so the copies cannot tell which came back.
    if (check::total(check::totals(*trial.trace()).loaded) < image.size()) {
      check::fail_technique(trial, "no kernel coloured it",
                            "Call colour_hits on the counts, and copy the picture in their place.");
    }
  }
}

// At this step size, merging within a thread, a warp or a block each leaves well under half.
STEP(5) {
  try_jobs(STUDENT(count_hits_fast), [](const Trial& trial, Job job) {
    const std::uint64_t atomics = check::totals(*trial.trace()).global_atomics;
    const std::uint64_t steps = pixels_of(job) * orbit_steps;
    if (2 * atomics < steps) return;
    trial.fail(Kind::technique,
               fmt::format("{} atomics went to global memory in {} steps", atomics, steps),
               "Get below one in two steps: add several hits on a pixel with one atomicAdd.",
               counting_kernel(trial).where);
  });
  // Here a block's orbits soon spread over so many columns that pixels share the slots of a table.
  const Job spreading{ragged(280), 8, 0.1F};
  Trial trial(describe(spreading));
  expect_counts(trial, STUDENT(count_hits_fast), spreading);
}
