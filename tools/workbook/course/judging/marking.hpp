// From one student's files to a result.
#pragma once

#include "tools/workbook/course/download/submission.hpp"
#include "tools/workbook/course/judging/result.hpp"
#include "tools/workbook/course/judging/sandbox.hpp"

namespace course {

// The result of a submission that has no one file to judge; nothing if it has one.
std::optional<Result> without_judging(const Submission& submission, const Exercise& exercise);

// That one file's contents.
std::string source_in(const Submission& submission, const Exercise& exercise);

// For a fault of the grader or the machine.
Result not_judged(const std::string& cause);

// Always on the emulator, and then on the GPU if asked.
Result mark(const Project& project, const std::shared_ptr<Sandbox>& sandbox,
            const Exercise& exercise, const std::string& source, std::uint64_t seed, bool gpu);

// Too many to try one by one.
std::uint64_t secret_seed();

}  // namespace course
