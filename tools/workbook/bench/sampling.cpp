#include "tools/workbook/bench/sampling.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace bench {
namespace {

// Multiplies the area by `factor`. A line stays a line.
Extent scaled(Extent extent, double factor) {
  const auto times = [](std::size_t length, double by) {
    return std::max<std::size_t>(1, std::llround(static_cast<double>(length) * by));
  };
  if (extent.height == 1) return {times(extent.width, factor), 1};
  return {times(extent.width, std::sqrt(factor)), times(extent.height, std::sqrt(factor))};
}

// A little smaller, and odd, so that no tile or vector divides it.
Extent ragged(Extent extent) {
  const auto trimmed = [](std::size_t length, std::size_t part) {
    return (length - length / part - 1) | 1;
  };
  return {trimmed(extent.width, 37), trimmed(extent.height, 11)};
}

}  // namespace

bool fits_in(Footprint need, Footprint room) {
  return need.device_bytes <= room.device_bytes && need.host_bytes <= room.host_bytes;
}

std::optional<Extent> choose_extent(Extent wanted, Footprint each, Footprint room, Scale scale) {
  const auto fits = [&](Extent extent) {
    const auto area = static_cast<double>(extent.area());
    return fits_in({each.device_bytes * area, each.host_bytes * area}, room);
  };
  while (!fits(wanted) && wanted.area() > 1) {
    wanted = {(wanted.width + 1) / 2, (wanted.height + 1) / 2};
  }
  if (scale == Scale::ragged) wanted = ragged(wanted);
  if (scale == Scale::tenth) wanted = scaled(wanted, 0.1);
  if (scale == Scale::four_times) wanted = scaled(wanted, 4);
  return fits(wanted) ? std::optional(wanted) : std::nullopt;
}

std::string describe(std::size_t count, bool as_power) {
  if (as_power && std::has_single_bit(count)) {
    return "2^" + std::to_string(std::countr_zero(count));
  }
  std::string digits = std::to_string(count);
  if (digits.size() <= 4) return digits;
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string describe(Extent extent, const std::string& noun) {
  if (extent.height == 1) return describe(extent.width, extent.width > 1 << 16) + " " + noun;
  return std::to_string(extent.width) + " × " + std::to_string(extent.height) + " " + noun;
}

}  // namespace bench
