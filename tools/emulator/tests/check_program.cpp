#include "tools/emulator/tests/check_program.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace suite {
namespace {

using Findings = std::vector<base::Finding>;

std::string rendered(const Findings& findings) {
  std::string text;
  for (const base::Finding& finding : findings) text += base::render(finding, false);
  return text;
}

std::string joined(const Lines& lines) {
  return fmt::format("\n{}\n", fmt::join(lines, "\n"));
}

bool lies_at(const base::Finding& finding, const Mark& mark, int line, const base::Path& file) {
  return finding.kind == mark.kind && finding.severity == mark.severity &&
         finding.where == base::Location{file, line};
}

// Either access of a race may be the one reported, with the other as its related place.
bool matches(const base::Finding& finding, const Mark& mark, const Case& run,
             const base::Path& file) {
  if (!run.other_line) return lies_at(finding, mark, mark.line, file);
  const auto joins = [&](int line, int other) {
    return lies_at(finding, mark, line, file) &&
           std::ranges::count(finding.related, base::Location{file, other}, &base::Related::where);
  };
  return joins(mark.line, *run.other_line) || joins(*run.other_line, mark.line);
}

void check_findings(const Program& program, const Case& run, const Findings& findings) {
  INFO("findings:\n", rendered(findings));
  for (const Mark& mark : run.marks) {
    const bool found = std::ranges::any_of(
        findings, [&](const auto& finding) { return matches(finding, mark, run, program.path); });
    CHECK_MESSAGE(found, "no ", base::name_of(mark.kind), " at line ", mark.line);
  }
  for (const char* slip : {"cuemu_", " in in "}) {
    CHECK_MESSAGE(!rendered(findings).contains(slip), "a finding says ", std::string(slip));
  }
  std::set<std::tuple<base::Kind, int>> shown;
  for (const base::Finding& finding : findings) {
    const bool marked = std::ranges::any_of(run.marks, [&](const Mark& mark) {
      return lies_at(finding, mark, mark.line, program.path) ||
             (run.other_line && lies_at(finding, mark, *run.other_line, program.path));
    });
    CHECK_MESSAGE(marked, "unexpected ", base::name_of(finding.kind), " at line ",
                  finding.where.line);
    const bool once_a_line = shown.emplace(finding.kind, finding.where.line).second;
    CHECK(once_a_line);
    CHECK_FALSE(finding.message.empty());
    if (finding.kind != base::Kind::compile_error) CHECK_FALSE(finding.detail.empty());
  }
}

void check_records(const Program& program, const Run& run) {
  if (program.records.contains(output_record)) {
    CHECK(joined(lines_of(run.exit.out)) == joined(program.records.at(output_record)));
  }
  if (program.records.contains(counters_record)) {
    Lines counted;
    for (const emu::KernelRecord& kernel : run.report.trace.kernels) {
      counted.push_back(counters_line(kernel.name, kernel.traffic));
    }
    CHECK(joined(counted) == joined(program.records.at(counters_record)));
  }
}

}  // namespace

Run run_once(base::Command command) {
  const base::ScratchFolder scratch;
  const base::Path report = scratch.path() / "report";
  command.environment["CUEMU_REPORT"] = report;
  const base::Exit exit = base::run(command);
  return {exit, emu::parse_report(base::try_read_file(report).value_or(""))};
}

void check_program(const Program& program) {
  compiler::Result built = compiler::compile(program.job);
  if (built.output.empty()) {
    std::erase_if(built.findings, [](const base::Finding& finding) {
      return finding.severity == base::Severity::remark;
    });
    REQUIRE_FALSE(built.findings.empty());
    check_findings(program, program.cases.front(), built.findings);
    return;
  }
  for (const Case& run : program.cases) {
    const base::Command command = program.command(built.output, run);
    const Run first = run_once(command), second = run_once(command);
    INFO("argument: ", run.argument, "\nstandard error: ", first.exit.err);
    check_findings(program, run, first.report.findings);
    check_records(program, first);
    CHECK(first.exit.status == static_cast<int>(run.outcome()));
    CHECK(rendered(second.report.findings) == rendered(first.report.findings));
  }
}

void check_all(const std::vector<Program>& programs, base::Outcome outcome) {
  for (const Program& program : programs) {
    SUBCASE(program.name().c_str()) {
      for (const Case& run : program.cases) REQUIRE(run.outcome() == outcome);
      if (outcome == base::Outcome::passed) REQUIRE_FALSE(program.records.empty());
      check_program(program);
    }
  }
}

}  // namespace suite
