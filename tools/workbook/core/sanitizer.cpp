#include "tools/workbook/core/sanitizer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <stdexcept>

#include "tools/base/process.hpp"
#include "tools/base/text.hpp"
#include "tools/compiler/compiler.hpp"

namespace workbook {
namespace {

using base::Finding;
using base::Kind;
using Lines = std::vector<std::string_view>;

// A report is an unindented line and the indented ones below it, each after a row of "=".
std::vector<Lines> split_reports(std::string_view log) {
  constexpr std::string_view margin = "========= ";
  std::vector<Lines> reports;
  for (std::string_view line : base::split_lines(log)) {
    if (!line.starts_with(margin)) continue;
    line.remove_prefix(margin.size());
    if (base::trimmed(line).empty()) continue;
    if (line[0] != ' ' || reports.empty()) reports.emplace_back();
    reports.back().push_back(base::trimmed(line));
  }
  return reports;
}

// "at kernel(float *)+0x70 in square.cu:12"
std::optional<base::Location> place_in(std::string_view line, const base::Path& source) {
  const std::string name = source.filename().string() + ":";
  const std::size_t at = line.rfind(name);
  if (at == std::string_view::npos || at == 0 ||
      !std::string_view(" /:").contains(line.substr(at - 1, 1))) {
    return std::nullopt;
  }
  int number = 0;
  std::from_chars(line.begin() + at + name.size(), line.end(), number);
  return base::Location{source, number};
}

std::optional<Kind> kind_of(const Lines& report) {
  static constexpr std::array<std::pair<std::string_view, Kind>, 11> signs{{
      {"is misaligned", Kind::misaligned},
      {"Invalid __", Kind::out_of_bounds},
      {"Out-of-range", Kind::out_of_bounds},
      {"Race reported", Kind::data_race},
      {"Uninitialized", Kind::unset_memory},
      {"uninitialized", Kind::unset_memory},
      {"Barrier error", Kind::barrier_divergence},
      {"Leaked", Kind::leak},
      {"Malloc/Free", Kind::invalid_free},
      {"Program hit", Kind::api_error},
      {"Stack overflow", Kind::crash},
  }};
  for (const auto& [words, kind] : signs) {
    if (std::ranges::any_of(report, [&](auto line) { return line.contains(words); })) return kind;
  }
  return std::nullopt;
}

bool is_summary(std::string_view headline) {
  return headline == "COMPUTE-SANITIZER" || headline.contains("SUMMARY");
}

Finding to_finding(const Lines& report, const base::Path& source) {
  Finding finding{.where = {source, 0}, .message = "compute-sanitizer: " + std::string(report[0])};
  if (const std::optional<Kind> kind = kind_of(report)) {
    finding.kind = *kind;
  } else if (report[0].contains("Dynamic Parallelism")) {
    finding.severity = base::Severity::remark;  // only memcheck can follow child launches
  } else {
    finding.kind = Kind::unsupported;
  }
  for (const std::string_view line : report) {
    const std::optional<base::Location> place = place_in(line, source);
    if (place && finding.where.line == 0) {
      finding.where = *place;
    } else if (place && line.starts_with("and ")) {
      if (finding.related.empty()) finding.related.push_back({*place, "the other access"});
    } else if (line.starts_with("by ") || line.starts_with("Access ") ||
               line.starts_with("Address ") || line.starts_with("and is ")) {
      finding.detail.append(finding.detail.empty() ? "" : "\n").append(line);
    }
  }
  return finding;
}

}  // namespace

std::optional<base::Path> find_sanitizer() {
  if (const std::optional<base::Path>& nvcc = compiler::toolchain().nvcc) {
    if (auto beside = base::find_program(nvcc->parent_path() / "compute-sanitizer")) return beside;
  }
  return base::find_program("compute-sanitizer");
}

std::vector<Finding> parse_sanitizer_log(std::string_view log, const base::Path& source) {
  std::vector<Finding> findings;
  for (const Lines& report : split_reports(log)) {
    if (is_summary(report[0])) continue;
    Finding finding = to_finding(report, source);
    const bool known = std::ranges::any_of(findings, [&](const Finding& other) {
      // After a kernel's fault, every later call fails too.
      return (other.kind == finding.kind && other.where == finding.where) ||
             finding.kind == Kind::api_error || finding.kind == Kind::unsupported;
    });
    if (!known) findings.push_back(std::move(finding));
  }
  return findings;
}

std::vector<Finding> sanitize(const base::Path& source,
                              const std::function<void(std::vector<std::string>)>& run) {
  const std::optional<base::Path> sanitizer = find_sanitizer();
  if (!sanitizer) throw std::runtime_error("--sanitize needs the CUDA Toolkit's compute-sanitizer");
  const base::ScratchFolder scratch;
  std::vector<Finding> findings;
  for (const char* tool : {"memcheck", "racecheck", "initcheck", "synccheck"}) {
    const base::Path log = scratch.path() / tool;
    // Copies are left unchecked: initcheck objects to struct padding and to part-filled buffers.
    run({*sanitizer, "--tool", tool, "--target-processes", "all", "--check-exit-code", "no",
         "--check-api-memory-access", "no", "--require-cuda-init", "no", "--print-limit", "20",
         "--log-file", log});
    findings = parse_sanitizer_log(base::read_file(log), source);
    if (!findings.empty()) break;
  }
  return findings;
}

}  // namespace workbook
