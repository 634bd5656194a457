// Speed points: a student's rows of the benchmark, against the solution's on the same card.
#pragma once

#include <map>

#include "tools/workbook/bench/results.hpp"
#include "tools/workbook/course/judging/result.hpp"
#include "tools/workbook/course/judging/sandbox.hpp"

namespace course {

// By the row's name; 0 for a row that failed.
using Rates = std::map<std::string, double>;

// The rows that have a target, or all in a benchmark that has none.
Rates paid_rates(const std::vector<bench::Sheet>& sheets);

// Each row counts the same, and earns its share in proportion to its rate, up to 95% of the
// solution's. Sets the result's speed, and adds to its feedback.
void award_speed(const Rates& student, const Rates& solution, Result& result);

// Nothing else may use the card while one of these is at work. Faults of its own are thrown.
class Stopwatch {
 public:
  // Builds the benchmark, and times the solution.
  Stopwatch(Sandbox& sandbox, const workbook::Exercise& exercise);

  void time(const std::string& source, Result& result);

 private:
  Rates rates_of(const std::string& source);

  Sandbox& sandbox_;
  const workbook::Exercise& exercise_;
  Path benchmark_;
  Rates solution_;
};

// The other side of Stopwatch: prints a rate and a name for each row.
void measure_inside(const Path& benchmark, const Path& library);

}  // namespace course
