// What became of one student's file for one exercise, and how that is kept between runs.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/base/files.hpp"

namespace course {

// A student with several exercises has the last of their statuses in this order.
enum class Status { graded, missing, empty, compile_error, misnamed, doubled, refused, not_judged };

std::string_view name_of(Status status);

struct StepMark {
  bool passed = false;
  std::string kind, message;  // of the first error
};

struct Result {
  Status status = Status::not_judged;
  std::string feedback;
  std::vector<StepMark> steps;  // empty if no compiler saw the file
  std::optional<double> speed;  // the share of the speed points, from 0 to 1

  // Fingerprints of what the result rests on.
  std::string inputs;   // the file, seed, back ends, checker and emulator
  std::string machine;  // the compilers and the card

  bool passed(std::size_t step) const { return step < steps.size() && steps[step].passed; }
  bool all_passed() const;
};

void store_result(const base::Path& file, const Result& result);

// Nothing if the file is missing, damaged or of another version: the work is then done again.
std::optional<Result> load_result(const base::Path& file);

}  // namespace course
