#include "tools/workbook/bench/labels.hpp"

#include <cctype>
#include <cmath>

#include <fmt/format.h>

#include "tools/workbook/bench/sampling.hpp"

namespace bench {

std::string number(std::optional<double> value) {
  if (!value) return "-";
  const double size = std::abs(*value);
  if (size >= 1000 || size == std::floor(size)) return fmt::format("{:.0f}", *value);
  if (size < 1e-4) return fmt::format("{:.1e}", *value);
  const int whole_digits = static_cast<int>(std::floor(std::log10(size))) + 1;
  return fmt::format("{:.{}f}", *value, (size < 1 ? 3 : 4) - whole_digits);
}

std::string title_of(const Sheet& sheet) {
  const std::string title = sheet.kind == SheetKind::experiment ? sheet.plot.title : sheet.name;
  const std::vector<std::string> sizes = distinct(sheet.rows, &Row::size);
  return sizes.size() == 1 && !sizes[0].empty() ? title + ", " + sizes[0] : title;
}

std::string y_label_of(const Sheet& sheet) {
  if (sheet.plot.y == "ms") return "time (ms)";
  return sheet.plot.y == "rate" && !sheet.rows.empty() ? sheet.rows[0].work.unit : sheet.plot.y;
}

std::string place_of(const Row& row, const Sheet& sheet) {
  if (!row.x || !row.category.empty()) return row.category;
  const bool is_count = *row.x >= 0 && *row.x < 1e18 && *row.x == std::floor(*row.x);
  const bool long_axis =
      std::ranges::any_of(sheet.rows, [](const Row& other) { return other.x > 1 << 16; });
  return is_count ? describe(static_cast<std::size_t>(*row.x), long_axis)
                  : fmt::format("{}", *row.x);
}

std::string slug(std::string_view text) {
  std::string name;
  for (const unsigned char letter : text) {
    if (std::isalnum(letter) != 0 || letter == '_') {
      name += static_cast<char>(std::tolower(letter));
    } else if (!name.empty() && name.back() != '-') {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  return name;
}

}  // namespace bench
