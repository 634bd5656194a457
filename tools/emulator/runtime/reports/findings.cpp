#include "tools/emulator/runtime/reports/findings.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <set>
#include <utility>

#include "tools/base/text.hpp"
#include "tools/emulator/report/report.hpp"
#include "tools/emulator/runtime/api/errors.hpp"
#include "tools/emulator/runtime/debugger.hpp"
#include "tools/emulator/runtime/memory/access_findings.hpp"
#include "tools/emulator/runtime/reports/trace.hpp"
#include "tools/emulator/runtime/scheduler/output.hpp"
#include "tools/emulator/runtime/settings.hpp"

namespace emu {
namespace {

constexpr std::string_view called_from = "called from here";

std::set<std::string> shown;
std::set<Kind> kinds_shown;  // as errors
std::vector<Finding> suspicions;
base::Outcome worst = base::Outcome::passed;

const char* report_path() {
  const char* const path = std::getenv("CUEMU_REPORT");
  return path != nullptr && *path != '\0' ? path : nullptr;
}

// A line in a header counts once for each line that calls it.
std::string identity(const Finding& finding, Severity severity) {
  std::string key = fmt::format("{} {} {}:{}", base::name_of(finding.kind),
                                static_cast<int>(severity), finding.where.file, finding.where.line);
  for (const auto& [where, message] : finding.related) {
    if (message == called_from) key += fmt::format(" {}:{}", where.file, where.line);
  }
  return key;
}

}  // namespace

void report_cause(const Finding& finding) {
  if (shown.contains(identity(finding, Severity::error))) return;
  if (!shown.insert(identity(finding, finding.severity)).second) return;
  worst = std::max(worst, base::outcome_of({finding}));
  if (!write_record(to_record(finding))) {
    std::fflush(stdout);
    std::fputs(base::render(finding, base::wants_colour(stderr)).c_str(), stderr);
  }
  if (finding.severity == Severity::remark) return;
  kinds_shown.insert(finding.kind);
  const Stack stack = current_stack();
  cuemu_on_finding(stack.empty() ? 0 : stack.front());
}

Finding finding_at(const Stack& stack, Kind kind, std::string message, std::string detail) {
  Finding finding{kind, {}, std::move(message), std::move(detail)};
  std::string file;
  for (const base::Location& line : lines_of(stack)) {
    if (line.file == file) continue;
    if (file.empty()) {
      finding.where = line;
    } else {
      finding.related.push_back({line, std::string(called_from)});
    }
    file = line.file;
    if (!is_header(file)) break;
  }
  return finding;
}

Stack with_launch(Stack stack) {
  if (in_kernel())
    stack.insert(stack.end(), running.work->stack.begin(), running.work->stack.end());
  return stack;
}

Stack stack_here() {
  return with_launch(current_stack());
}

Finding finding_here(Kind kind, std::string message, std::string detail) {
  return finding_at(stack_here(), kind, std::move(message), std::move(detail));
}

base::Location location_of(const Stack& stack) {
  return stack.empty() ? base::Location() : lines_at(stack.front()).front();
}

void add_related(Finding& finding, const Stack& stack, std::string message) {
  if (!stack.empty()) finding.related.push_back({location_of(stack), std::move(message)});
}

Finding as_remark(Finding finding) {
  finding.severity = Severity::remark;
  return finding;
}

void report(const Finding& finding) {
  // A failure that nobody noticed is often the cause of what follows, so it comes first.
  if (finding.severity == Severity::error) report_unread_failures();
  report_cause(finding);
}

void fatal(const Finding& finding) {
  flush_device_output();
  report_held_races();
  report_unset_reads();
  report(finding);
  end_process();
}

void end_process() {
  if (worst == base::Outcome::wrong) report_suspicions();
  std::fflush(nullptr);
  _exit(static_cast<int>(worst));
}

std::string grouped(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t at = digits.size(); at > 3;) digits.insert(at -= 3, ",");
  return digits;
}

void refuse(const Stack& stack, std::string message, std::string_view unit, const Setting& limit) {
  fatal(finding_at(stack, Kind::too_large, std::move(message),
                   fmt::format("The emulator's limit is {} {}. Use a smaller problem, or raise the "
                               "limit with the environment variable {}.",
                               grouped(limit.value), unit, limit.variable)));
}

void suspect(const Finding& finding) {
  const auto same = [&](const Finding& other) {
    return other.kind == finding.kind && other.where == finding.where;
  };
  if (std::ranges::none_of(suspicions, same)) suspicions.push_back(as_remark(finding));
}

void report_suspicions() {
  for (const Finding& finding : std::exchange(suspicions, {})) {
    if (!kinds_shown.contains(finding.kind)) report_cause(finding);
  }
}

bool has_report_file() {
  return report_path() != nullptr;
}

bool write_record(const std::string& record) {
  std::FILE* const file = has_report_file() ? std::fopen(report_path(), "ae") : nullptr;
  if (file == nullptr) return false;
  const bool written = std::fwrite(record.data(), 1, record.size(), file) == record.size();
  return std::fclose(file) == 0 && written;
}

base::Outcome outcome() {
  return worst;
}

void forget_findings() {
  shown.clear();
  kinds_shown.clear();
  suspicions.clear();
  worst = base::Outcome::passed;
}

}  // namespace emu

void cuemu::report(const char* kind, const char* message, const char* detail) {
  const emu::RuntimeLock lock;
  emu::report(
      emu::finding_here(base::kind_named(kind).value_or(base::Kind::crash), message, detail));
}

void cuemu::unsupported(const char* feature) {
  const emu::RuntimeLock lock;
  emu::fatal(emu::finding_here(base::Kind::unsupported,
                               fmt::format("the emulator does not support {}", feature),
                               "The code may well be right. It needs a GPU to run."));
}
