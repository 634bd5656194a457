#include "tools/workbook/core/verdict_text.hpp"

#include <fmt/format.h>

#include "tools/base/text.hpp"

namespace workbook {
namespace {

using base::Style;

constexpr std::size_t most_findings = 4;
constexpr std::size_t most_output_lines = 12;

std::string heading(const Verdict& verdict, bool colour) {
  std::string places;
  for (const Backend backend : verdict.backends) {
    places += (places.empty() ? "" : " and ") + title_of(backend);
  }
  return fmt::format("{}  {}  ({}, seed {})\n",
                     base::styled(verdict.exercise->name, Style::bold, colour),
                     base::printable(base::display_path(verdict.file)), places, verdict.seed);
}

std::string label(Outcome outcome, bool colour) {
  if (outcome == Outcome::passed) return base::styled("PASS", Style::green, colour);
  if (outcome == Outcome::wrong) return base::styled("FAIL", Style::red, colour);
  return base::styled("NOT JUDGED", Style::yellow, colour);
}

std::string findings_text(const std::vector<base::Finding>& findings, bool colour) {
  std::string text;
  for (std::size_t i = 0; i < std::min(findings.size(), most_findings); ++i) {
    text += base::render(findings[i], colour);
  }
  if (findings.size() > most_findings) {
    text += fmt::format("({} more; --json lists them.)\n", findings.size() - most_findings);
  }
  return text;
}

std::string output_text(const std::string& output) {
  const std::vector<std::string_view> lines = base::split_lines(output);
  std::string text = lines.empty() ? "" : "It printed:\n";
  for (std::size_t i = 0; i < std::min(lines.size(), most_output_lines); ++i) {
    text += fmt::format("  > {}\n", base::printable(lines[i].substr(0, 200)));
  }
  if (lines.size() > most_output_lines) text += "  > ...\n";
  return text;
}

std::string failure_text(const StepResult& result, bool colour) {
  const base::StepVerdict& verdict = result.verdict;
  std::string text = findings_text(verdict.findings, colour);
  text += fmt::format("The call: {}{}.\n", verdict.trial,
                      result.backend == Backend::gpu ? ", on the GPU" : "");
  text += output_text(verdict.output);
  for (const std::string& picture : verdict.pictures) {
    text += fmt::format("Picture: {}\n", base::display_path(picture));
  }
  if (!verdict.pictures.empty()) {
    text += "In the difference, red is too high, blue too low and yellow never written.\n";
  }
  return text;
}

std::string headline(const StepResult& result, bool colour) {
  for (const base::Finding& finding : result.verdict.findings) {
    if (finding.severity == base::Severity::remark) continue;
    const std::string text = base::render(finding, colour);
    return text.substr(0, text.find('\n') + 1);
  }
  return "";
}

}  // namespace

std::string verdict_text(const Verdict& verdict, bool colour) {
  std::string text = heading(verdict, colour);
  if (!verdict.compiled) {
    const bool wrong = verdict.outcome() == Outcome::wrong;
    return text +
           fmt::format("  {}  {}\n", label(verdict.outcome(), colour),
                       wrong ? "it does not compile" : "the emulator cannot run this file") +
           findings_text(verdict.steps.front().verdict.findings, colour);
  }
  text += findings_text(verdict.warnings, colour);
  for (const StepResult& result : verdict.steps) {
    text += fmt::format("  {}  {} {}\n", label(result.outcome(), colour), result.step->number,
                        result.step->name);
    if (result.outcome() == Outcome::passed) {
      text += findings_text(result.verdict.findings, colour);
    } else if (&result == verdict.first_failure()) {
      text += failure_text(result, colour);
    } else {
      text += headline(result, colour);
    }
  }
  return text;
}

std::string note_on(base::Kind kind) {
  if (kind == base::Kind::wrong_output || kind == base::Kind::technique) return "";
  return fmt::format("notes/mistakes.md#{}", base::name_of(kind));
}

}  // namespace workbook
