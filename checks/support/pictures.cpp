#include "checks/support/pictures.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>

#include "common/png.hpp"

namespace check {
namespace {

using Colour = std::array<std::uint8_t, 4>;
using Element = std::span<const Cell>;

constexpr Colour too_high{215, 40, 40, 255};
constexpr Colour too_low{40, 90, 220, 255};
constexpr Colour never_written{250, 200, 30, 255};

Colour grey(double level) {
  const auto byte = static_cast<std::uint8_t>(255 * level);
  return {byte, byte, byte, 255};
}

// Small outputs are enlarged, so that one wrong element can be seen.
void paint(const Comparison& comparison, const std::string& path,
           const std::function<Colour(Element)>& colour_of) {
  const std::size_t width = comparison.width;
  const std::size_t height = comparison.cells.size() / comparison.parts() / width;
  const std::size_t zoom = std::clamp<std::size_t>(640 / std::max(width, height), 1, 32);
  std::vector<Colour> pixels(width * zoom * height * zoom);
  for (std::size_t at = 0; at < width * height; ++at) {
    const Colour colour =
        colour_of({&comparison.cells[at * comparison.parts()], comparison.parts()});
    for (std::size_t row = at / width * zoom; row < (at / width + 1) * zoom; ++row) {
      std::fill_n(&pixels[(row * width + at % width) * zoom], zoom, colour);
    }
  }
  write_png(path.c_str(), pixels.data(), static_cast<int>(width * zoom),
            static_cast<int>(height * zoom));
}

}  // namespace

std::vector<std::string> write_pictures(const Comparison& comparison, const std::string& stem) {
  const auto range = std::ranges::minmax(comparison.cells, {}, &Cell::expected);
  // The square root keeps small values visible beside a few large ones.
  const auto level = [&](double value) {
    const double share = (value - range.min.expected) / (range.max.expected - range.min.expected);
    return std::isnan(share) ? 0 : std::sqrt(std::clamp(share, 0.0, 1.0));
  };
  const auto shade = [&](Element element, double Cell::* value) {
    if (element.size() < 3) return grey(level(element[0].*value));
    Colour colour = grey(0);  // three or four parts are red, green, blue and opacity
    for (std::size_t part = 0; part < 3; ++part) {
      colour[part] = grey(level(element[part].*value))[0];
    }
    return colour;
  };
  const auto unwritten = [&](Element element) {
    return std::ranges::all_of(element, [&](const Cell& cell) { return cell.untouched; }) &&
           !comparison.in_place;
  };

  const std::vector<std::string> paths{stem + "-expected.png", stem + "-actual.png",
                                       stem + "-difference.png"};
  std::filesystem::create_directories(std::filesystem::path(stem).parent_path());
  paint(comparison, paths[0], [&](Element element) { return shade(element, &Cell::expected); });
  paint(comparison, paths[1], [&](Element element) {
    return unwritten(element) ? never_written : shade(element, &Cell::actual);
  });
  paint(comparison, paths[2], [&](Element element) {
    for (const Cell& cell : element) {
      if (cell.close()) continue;
      if (unwritten(element)) return never_written;
      return cell.actual < cell.expected ? too_low : too_high;
    }
    return grey(1 - 0.25 * level(element[0].expected));
  });
  return paths;
}

}  // namespace check
