#include "checks/support/pattern.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "tools/base/text.hpp"

namespace check {
namespace {

using Indices = std::vector<std::size_t>;

std::string element_name(const Comparison& comparison, std::size_t element) {
  const std::size_t width = comparison.width;
  if (width == 0) return fmt::format("{}[{}]", comparison.name, element);
  return fmt::format("{} at x = {}, y = {}", comparison.name, element % width, element / width);
}

std::string span_of(std::string_view noun, std::size_t first, std::size_t last) {
  if (first == last) return fmt::format("{} {}", noun, first);
  return fmt::format("{}s {} to {}", noun, first, last);
}

struct Region {
  std::string name;
  std::string question;  // to ask if just this region was left out
};

// For 2D data: whole rows, whole columns, or all but the top left corner.
std::optional<Region> find_region_2d(const Indices& wrong, std::size_t width, std::size_t size) {
  const std::size_t height = size / width;
  std::size_t left = width;
  std::size_t right = 0;
  for (const std::size_t element : wrong) {
    left = std::min(left, element % width);
    right = std::max(right, element % width);
  }
  const std::size_t top = wrong.front() / width;
  const std::size_t bottom = wrong.back() / width;
  if (wrong.size() == (bottom - top + 1) * width) {
    return Region{span_of("row", top, bottom),
                  "Is the grid rounded up in y, and are x and y the right way round?"};
  }
  if (wrong.size() == (right - left + 1) * height) {
    return Region{span_of("column", left, right),
                  "Is the grid rounded up in x, and are x and y the right way round?"};
  }
  const std::size_t columns = wrong.front();
  const std::size_t rows = columns == 0 ? 0 : (size - wrong.size()) / columns;
  const auto outside = [&](std::size_t at) { return at % width >= columns || at / width >= rows; };
  if (columns < width && rows * columns + wrong.size() == size &&
      std::ranges::all_of(wrong, outside)) {
    return Region{fmt::format("all but the top left {} by {} elements", columns, rows),
                  "Is the grid rounded up in both x and y?"};
  }
  return std::nullopt;
}

Region find_region(const Indices& wrong, std::size_t width, std::size_t size) {
  const std::size_t count = wrong.size();
  if (count == size) {
    return {size == 1 ? "the one element" : fmt::format("all {} elements", size),
            "Does the kernel store its result, and does that reach this buffer?"};
  }
  if (width != 0) {
    if (const auto region = find_region_2d(wrong, width, size)) return *region;
  }
  const std::string some = count == 1 ? "element" : base::counted(count, "element");
  if (wrong.front() == size - count) {
    if (count < wrong.front() || count < 256) {
      return {"the last " + some, "Is the grid rounded up, and does every loop reach the end?"};
    }
    return {fmt::format("all but the first {}", base::counted(wrong.front(), "element")),
            "Does the index include the block, is the grid large enough or does a loop go on, and "
            "are sizes in bytes where they must be?"};
  }
  if (wrong.back() == count - 1) return {"the first " + some, "Does the first index start at 0?"};
  const std::size_t gap = count > 1 ? wrong[1] - wrong[0] : 0;
  const auto uneven = [&](std::size_t one, std::size_t next) { return next - one != gap; };
  if (count > 3 && gap > 1 && std::ranges::adjacent_find(wrong, uneven) == wrong.end()) {
    return {fmt::format("{}, {} apart,", some, gap), "Is the stride right?"};
  }
  return {fmt::format("{} of the {} elements", count, size),
          "Do the index and the stride reach every element?"};
}

bool is_whole(double value) {
  return value == std::round(value);
}

// Of whole numbers, such as the counts that rounding leaves open.
bool is_range(const Cell& cell) {
  return cell.tolerance >= 0.5 && is_whole(cell.expected - cell.tolerance) &&
         is_whole(cell.expected + cell.tolerance);
}

bool shifted_by(const std::vector<Cell>& cells, std::ptrdiff_t shift) {
  const auto size = std::ssize(cells);
  for (auto i = std::max<std::ptrdiff_t>(0, -shift); i < std::min(size, size - shift); ++i) {
    Cell moved = cells[i + shift];
    moved.actual = cells[i].actual;
    if (!moved.close()) return false;
  }
  return size > 16;
}

std::string guess_cause(const Comparison& comparison, const Indices& wrong_cells) {
  const auto all = [&](auto holds) {
    return std::ranges::all_of(wrong_cells,
                               [&](std::size_t i) { return holds(comparison.cells[i]); });
  };
  if (all([](const Cell& cell) { return !std::isfinite(cell.actual); })) {
    return "Look for a division by zero, an overflow or the root of a negative number.";
  }
  if (all([](const Cell& cell) { return cell.actual == 0; })) return "Every wrong value is zero.";
  if (all([](const Cell& cell) {
        return std::abs(cell.actual - cell.expected) < 1e-4 * std::abs(cell.expected) &&
               !is_whole(cell.expected) && !is_range(cell);
      })) {
    return "The values are nearly right, so this is rounding and not logic: is a type too narrow, "
           "or an approximation too coarse?";
  }
  const auto parts = static_cast<std::ptrdiff_t>(comparison.parts());
  if (shifted_by(comparison.cells, parts) || shifted_by(comparison.cells, -parts)) {
    return "Each element holds its neighbour's result: an index is off by one.";
  }
  return "";
}

}  // namespace

std::string describe(const Cell& cell) {
  if (cell.tolerance == 0) {
    return fmt::format("is {}, but should be {}", cell.actual, cell.expected);
  }
  if (is_range(cell)) {
    return fmt::format("is {}, but should be from {} to {}", cell.actual,
                       cell.expected - cell.tolerance, cell.expected + cell.tolerance);
  }
  // Down to the place of the tolerance, so that the two numbers differ.
  const double places = std::log10(std::abs(cell.expected) / cell.tolerance) + 3;
  const int digits = places > 6 ? static_cast<int>(std::min(places, 17.0)) : 6;
  return fmt::format("is {:.{}g}, but should be {:.{}g} (within {:.2g})", cell.actual, digits,
                     cell.expected, digits, cell.tolerance);
}

std::optional<Pattern> find_pattern(const Comparison& comparison, const std::string& advice) {
  const std::vector<Cell>& cells = comparison.cells;
  const std::size_t parts = comparison.parts();
  Indices wrong_cells;
  Indices wrong;  // the elements that hold them
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (cells[i].close()) continue;
    wrong_cells.push_back(i);
    if (wrong.empty() || wrong.back() != i / parts) wrong.push_back(i / parts);
  }
  if (wrong.empty()) return std::nullopt;

  const Region region = find_region(wrong, comparison.width, cells.size() / parts);
  const std::string subject = fmt::format("{} of {}", region.name, comparison.name);
  const bool one =
      wrong.size() == 1 || region.name.starts_with("row ") || region.name.starts_with("column ");
  const std::string first = element_name(comparison, wrong.front());
  const std::size_t at = wrong_cells.front();
  const std::string part = parts > 1 ? "the " + comparison.part_names[at % parts] + " of " : "";
  const char* const written = comparison.in_place ? "changed" : "written";

  const auto untouched = [&](std::size_t i) { return cells[i].untouched; };
  const auto same_part = [&](std::size_t i) { return i % parts == at % parts; };
  if (std::ranges::all_of(wrong_cells, untouched)) {
    if (parts > 1 && std::ranges::all_of(wrong_cells, same_part)) {
      return Pattern{
          fmt::format("{}{} was never {}", part, subject, written),
          fmt::format("The first is {}. Does the code reach every part of an element?", first)};
    }
    return Pattern{fmt::format("{} {} never {}", subject, one ? "was" : "were", written),
                   fmt::format("The first is {}. {}", first, region.question), true};
  }
  std::string detail = fmt::format(
      "The first, {}{}, {}.", part, first,
      untouched(at) && !comparison.in_place ? "was never written" : describe(cells[at]));
  for (const std::string& sentence : {guess_cause(comparison, wrong_cells), advice}) {
    if (!sentence.empty()) detail.append("\n").append(sentence);
  }
  return Pattern{fmt::format("{} {} wrong", subject, one ? "is" : "are"), detail};
}

}  // namespace check
