#include "checks/support/blame.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <csignal>
#include <cstring>

#include <fmt/format.h>

#include "checks/support/request.hpp"
#include "tools/base/text.hpp"

namespace check {
namespace {

using base::Kind;

// The first line that starts in the margin and holds "function(", or else the file's first.
int definition_line(const std::string& source, const std::string& function) {
  const std::string text = base::try_read_file(source).value_or("");
  int number = 0;
  for (const std::string_view line : base::split_lines(text)) {
    ++number;
    const std::size_t at = line.find(function + "(");
    if (at == std::string_view::npos || std::isalpha(static_cast<unsigned char>(line[0])) == 0) {
      continue;
    }
    if (at == 0 || line[at - 1] == ' ') return number;
  }
  return 1;
}

bool same_file(const std::string& one, const std::string& other) {
  std::error_code error;
  return std::filesystem::equivalent(one, other, error);
}

// CUDA_CHECK prints "file:line: error: message" before it exits.
std::optional<base::Finding> failed_cuda_check(const std::string& output) {
  const std::vector<std::string_view> lines = base::split_lines(output);
  constexpr std::string_view marker = ": error: ";
  const std::size_t split = lines.empty() ? std::string_view::npos : lines.back().find(marker);
  if (split == std::string_view::npos) return std::nullopt;
  const std::string_view place = lines.back().substr(0, split);
  const std::size_t colon = place.rfind(':');
  if (colon == std::string_view::npos) return std::nullopt;
  int line = 0;
  std::from_chars(place.begin() + colon + 1, place.end(), line);
  return base::Finding{Kind::api_error,
                       {std::string(place.substr(0, colon)), line},
                       std::string(lines.back().substr(split + marker.size())),
                       "The cause is this call, or a kernel that was launched before it."};
}

}  // namespace

void blame_student(base::Finding& finding, const std::string& source, const std::string& function) {
  if (same_file(finding.where.file, source) && finding.where.line > 0) return;
  const auto own = std::ranges::find_if(finding.related, [&](const base::Related& related) {
    return same_file(related.where.file, source);
  });
  const base::Location inner = finding.where;
  if (own != finding.related.end()) {
    finding.where = own->where;
    finding.related.erase(own);
  } else {
    finding.where = {source, definition_line(source, function)};
  }
  if (inner.line > 0) finding.related.insert(finding.related.begin(), {inner, "it happened here"});
}

base::Finding explain_exit(const std::string& function, const base::Exit& exit,
                           const std::string& output, const std::string& excess) {
  if (!excess.empty()) {
    return {Kind::crash,
            {},
            fmt::format("{} was stopped: it used {}", function, excess),
            "Look for a loop that allocates, or a size that is computed wrongly."};
  }
  if (exit.timed_out || exit.signal == SIGPROF) {
    return {Kind::timeout,
            {},
            fmt::format("{} was still running after {} seconds", function, cpu_seconds_per_call),
            "Look for a loop that never ends, or a wait for something that never happens."};
  }
  if (exit.signal != 0) {
    return {Kind::crash,
            {},
            fmt::format("{} crashed: {}", function, strsignal(exit.signal)),
            "Did host code read or write through a device pointer, or past the end of an array?"};
  }
  if (const auto finding = failed_cuda_check(output)) return *finding;
  return {Kind::early_exit,
          {},
          fmt::format("{} ended the program with status {}", function, exit.status),
          "It must return to its caller."};
}

}  // namespace check
