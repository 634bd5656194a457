// How large a problem is made, and how often it is run.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "tools/workbook/bench/harness.hpp"

namespace bench {

enum class Scale { full, ragged, tenth, four_times };

struct OtherSize {
  std::string_view name;
  Scale scale;
};

// At which the rows of every target are timed again.
constexpr std::array<OtherSize, 3> other_sizes{
    {{"ragged", Scale::ragged}, {"a tenth", Scale::tenth}, {"four times", Scale::four_times}}};

bool fits_in(Footprint need, Footprint room);

// `wanted`, halved until it fits the room and then scaled. None if that does not fit.
std::optional<Extent> choose_extent(Extent wanted, Footprint each, Footprint room, Scale scale);

// "2^28 doubles", "1,000 voxels", "1024 × 768 pixels".
std::string describe(Extent extent, const std::string& noun);
std::string describe(std::size_t count, bool as_power);

// Time is spent on making inputs and verifying too, and all of it counts.
struct Effort {
  double budget_ms = 0;
  int most_runs = 0;

  bool warm(int runs, double elapsed_ms) const {
    return runs >= most_runs || (runs >= 1 && elapsed_ms >= budget_ms / 5);
  }

  // Three runs at least, unless they are very slow.
  bool enough(int runs, double elapsed_ms) const {
    return runs >= most_runs || (runs >= 3 && elapsed_ms >= budget_ms) ||
           (runs >= 1 && elapsed_ms >= 10 * budget_ms);
  }
};

constexpr Effort ladder_effort{120, 25};
constexpr Effort sweep_effort{30, 11};  // for variants and experiments, which have many rows

}  // namespace bench
