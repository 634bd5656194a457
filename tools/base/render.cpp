// Shows a finding the way compilers do, so that editors can jump to it.
#include <fmt/format.h>

#include "tools/base/files.hpp"
#include "tools/base/finding.hpp"
#include "tools/base/text.hpp"

namespace base {
namespace {

std::string quoted_line(const Location& where) {
  constexpr std::size_t longest = 200;
  std::error_code error;
  if (where.line < 1 || !std::filesystem::is_regular_file(where.file, error)) return {};
  const std::optional<std::string> source = try_read_file(where.file);
  if (!source) return {};
  const std::vector<std::string_view> lines = split_lines(without_bom(*source));
  if (static_cast<std::size_t>(where.line) > lines.size()) return {};
  return fmt::format("{:5} | {}\n", where.line,
                     printable(lines[where.line - 1].substr(0, longest)));
}

std::string entry(const Location& where, std::string_view label, Style style,
                  std::string_view message, bool colour) {
  std::string place = where.file.empty() ? "" : printable(display_path(where.file)) + ":";
  if (where.line > 0) place += fmt::format("{}:", where.line);
  if (!place.empty()) place = styled(place, Style::bold, colour) + " ";
  return fmt::format("{}{} {}\n{}", place, styled(label, style, colour), printable(message),
                     quoted_line(where));
}

}  // namespace

std::string render(const Finding& finding, bool colour) {
  const bool remark = finding.severity == Severity::remark;
  std::string text =
      entry(finding.where, remark ? "remark:" : "error:", remark ? Style::yellow : Style::red,
            finding.message, colour);
  for (const auto& [where, message] : finding.related) {
    text += entry(where, "note:", Style::dim, message, colour);
  }
  if (!finding.detail.empty()) text += printable(finding.detail) + "\n";
  return text;
}

}  // namespace base
