// What the border test and the subdivision must do, where rounding leaves no doubt.
#pragma once

#include <algorithm>
#include <optional>

#include "checks/06_mandelbrot/reference.hpp"

namespace reference {

// The border's dwell, or `mixed`; empty if rounding could make it either.
inline std::optional<int> common_dwell(Frame frame, Region region) {
  Dwell any{max_dwell, 0};  // the dwells that some pixel may have
  Dwell all{0, max_dwell};  // and those that every pixel may
  for (int y = 0; y < region.height; ++y) {
    const bool whole_row = y == 0 || y == region.height - 1;
    for (int x = 0; x < region.width; x += whole_row ? 1 : std::max(1, region.width - 1)) {
      const Dwell dwell = dwell_of(frame, region.x + x, region.y + y);
      any = {std::min(any.least, dwell.least), std::max(any.most, dwell.most)};
      all = {std::max(all.least, dwell.least), std::min(all.most, dwell.most)};
      if (all.least > all.most) return mixed;
    }
  }
  return any.least == any.most ? std::optional(any.least) : std::nullopt;
}

// Adds the launches of the blocks that share out `parent`, and of their children. Returns false
// if rounding could change them.
inline bool add_launches(Launches& launches, Frame frame, Subdivision rule, Region parent,
                         int depth) {
  const int parts = depth == 1 ? rule.init_subdiv : rule.subdiv;
  for (int i = 0; i < parts * parts; ++i) {
    const int left = i % parts * parent.width / parts;
    const int top = i / parts * parent.height / parts;
    const Region region{parent.x + left, parent.y + top,
                        (i % parts + 1) * parent.width / parts - left,
                        (i / parts + 1) * parent.height / parts - top};
    const std::optional<int> dwell = common_dwell(frame, region);
    if (!dwell) return false;
    if (*dwell != mixed) {
      ++launches.fill;
    } else if (depth + 1 < rule.max_depth &&
               std::min(region.width, region.height) / rule.subdiv > min_side) {
      ++launches.block;
      if (!add_launches(launches, frame, rule, region, depth + 1)) return false;
    } else {
      ++launches.per_pixel;
    }
  }
  return true;
}

inline std::optional<Launches> launches_of(Frame frame, Subdivision rule) {
  Launches launches{};
  if (frame.width == 0 || frame.height == 0) return launches;
  const bool certain = add_launches(launches, frame, rule, {0, 0, frame.width, frame.height}, 1);
  return certain ? std::optional(launches) : std::nullopt;
}

// The launches when every border is mixed, for a square picture that is always cut evenly.
inline std::size_t worst_launches(int side, Subdivision rule) {
  std::size_t regions = static_cast<std::size_t>(rule.init_subdiv) * rule.init_subdiv;
  std::size_t total = regions;
  side /= rule.init_subdiv;
  for (int depth = 1; depth + 1 < rule.max_depth && side / rule.subdiv > min_side; ++depth) {
    side /= rule.subdiv;
    regions *= static_cast<std::size_t>(rule.subdiv) * rule.subdiv;
    total += regions;
  }
  return total;
}

}  // namespace reference
