// The commands. Each prints its result, and returns its exit status.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tools/base/finding.hpp"
#include "tools/workbook/bench/command.hpp"
#include "tools/workbook/core/backend.hpp"
#include "tools/workbook/core/project.hpp"

namespace workbook {

using base::Outcome;

struct CheckOptions {
  std::vector<std::string> exercises;  // empty for the current one
  bool solution = false;
  Path file;
  std::optional<Backend> backend;
  std::optional<std::uint64_t> seed;
  std::vector<int> steps;
  bool sanitize = false;
  bool json = false;
};

// An exercise's demo, or a program of the user's own.
struct ProgramOptions {
  std::vector<std::string> targets;  // an exercise, or source files; empty for the current exercise
  bool solution = false;
  std::optional<Backend> backend;
  std::vector<Path> include_folders;
  std::vector<std::string> defines;
  std::string standard = "c++17";
  std::vector<std::string> arguments;
  bool debug = false;
};

Outcome resume(const Project& project);
Outcome check(const Project& project, const CheckOptions& options);
Outcome run(const Project& project, const ProgramOptions& options);
Outcome build(const Project& project, const ProgramOptions& options, const Path& output);
Outcome profile(const Project& project, const ProgramOptions& options, bool json);
Outcome benchmark(const Project& project, const std::vector<std::string>& exercises,
                  const bench::Options& options);
Outcome list(const Project& project);
Outcome watch(const Project& project, const std::string& exercise);
Outcome hint(const Project& project, const std::string& exercise, std::optional<int> step);
Outcome solution(const Project& project, const std::string& exercise, bool confirmed);
Outcome reset(const Project& project, const std::string& exercise);
Outcome doctor(const Project& project);

}  // namespace workbook
