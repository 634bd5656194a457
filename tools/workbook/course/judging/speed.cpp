#include "tools/workbook/course/judging/speed.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>

#include "tools/workbook/bench/build.hpp"

namespace course {

Rates paid_rates(const std::vector<bench::Sheet>& sheets) {
  const bool has_targets =
      std::ranges::any_of(sheets, [](const bench::Sheet& sheet) { return !sheet.goals.empty(); });
  Rates rates;
  for (const bench::Sheet& sheet : sheets) {
    for (const bench::Row& row : sheet.rows) {
      if (has_targets && std::ranges::count(sheet.goals, row.label, &bench::Goal::label) == 0)
        continue;
      rates[fmt::format("{} ({})", row.label, sheet.name)] = bench::rate_of(row).value_or(0);
    }
  }
  return rates;
}

void award_speed(const Rates& student, const Rates& solution, Result& result) {
  constexpr double enough = 0.95;  // two runs of the same code differ by a few per cent
  double sum = 0;
  for (const auto& [row, rate] : solution) {
    const double ratio = student.contains(row) ? student.at(row) / rate : 0;
    sum += std::min(1.0, ratio / enough);
    result.feedback +=
        ratio > 0 ? fmt::format("Speed of {}: {:.0f}% of the solution's.\n", row, 100 * ratio)
                  : fmt::format("Speed of {}: it failed in ./workbook bench.\n", row);
  }
  result.speed = sum / static_cast<double>(solution.size());
}

Stopwatch::Stopwatch(Sandbox& sandbox, const workbook::Exercise& exercise)
    : sandbox_(sandbox), exercise_(exercise) {
  const bench::BuildRequest request{.architecture = workbook::job_for(Backend::gpu).architecture};
  benchmark_ = bench::compile(request, exercise, bench::benchmark_source(exercise)).output;
  if (benchmark_.empty()) throw std::runtime_error("the benchmark does not compile");
  solution_ = rates_of(base::read_file(workbook::source_of(exercise, true)));
  const auto failed = [](const auto& row) { return row.second <= 0; };
  if (solution_.empty() || std::ranges::any_of(solution_, failed)) {
    throw std::runtime_error("the solution could not be timed");
  }
}

void Stopwatch::time(const std::string& source, Result& result) {
  award_speed(rates_of(source), solution_, result);
}

Rates Stopwatch::rates_of(const std::string& source) {
  const Path file = sandbox_.admit(exercise_, source);
  const Path library =
      sandbox_.compile(workbook::library_job(exercise_, file, Backend::gpu)).output;
  if (library.empty()) throw std::runtime_error("the file does not compile for the benchmark");
  const base::Exit exit = sandbox_.run(
      {.arguments = {Sandbox::own_program(), "measure-inside", benchmark_, library}}, Backend::gpu);
  if (!exit.ok()) throw std::runtime_error("the benchmark broke down: " + exit.err);
  Rates rates;
  std::istringstream lines(exit.out);
  double rate = 0;
  for (std::string row; std::getline(lines >> rate >> std::ws, row);) rates[row] = rate;
  return rates;
}

void measure_inside(const Path& benchmark, const Path& library) {
  const bench::Measurement measured = bench::measure(
      {.libraries = {.benchmark = benchmark, .student = library}, .student_only = true});
  for (const auto& [row, rate] : paid_rates(measured.sheets)) fmt::print("{} {}\n", rate, row);
}

}  // namespace course
