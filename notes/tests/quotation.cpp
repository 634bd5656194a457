#include "notes/tests/quotation.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "tools/base/text.hpp"

namespace notes {
namespace {

using Lines = std::span<const std::string_view>;

std::string_view without_trailing_spaces(std::string_view line) {
  return line.substr(0, line.find_last_not_of(' ') + 1);
}

bool shows(Lines shown, Lines output) {
  if (shown.empty()) return output.empty();
  if (shown[0] == "...") {
    for (std::size_t skipped = 0; skipped <= output.size(); ++skipped) {
      if (shows(shown.subspan(1), output.subspan(skipped))) return true;
    }
    return false;
  }
  return !output.empty() &&
         without_trailing_spaces(shown[0]) == without_trailing_spaces(output[0]) &&
         shows(shown.subspan(1), output.subspan(1));
}

}  // namespace

bool is_excerpt(std::string_view excerpt, std::string_view source) {
  constexpr std::size_t deepest_indent = 16;
  const std::vector<std::string_view> wanted = base::split_lines(excerpt);
  const std::vector<std::string_view> lines = base::split_lines(base::without_bom(source));
  for (std::string indent; indent.size() <= deepest_indent; indent += ' ') {
    const auto same = [&](std::string_view line, std::string_view quoted) {
      return quoted.empty() ? line.empty() : line == indent + std::string(quoted);
    };
    if (!std::ranges::search(lines, wanted, same).empty()) return true;
  }
  return false;
}

bool shows(std::string_view shown, std::string_view output) {
  return shows(base::split_lines(shown), base::split_lines(output));
}

}  // namespace notes
