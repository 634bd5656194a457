// A test program under programs/, and what its comments say about it. programs/README.md describes
// the comments.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/base/files.hpp"
#include "tools/base/finding.hpp"
#include "tools/base/process.hpp"
#include "tools/compiler/compiler.hpp"
#include "tools/emulator/report/report.hpp"

namespace suite {

// A line at which the emulator must report a finding.
struct Mark {
  int line = 0;
  base::Kind kind = base::Kind::crash;
  base::Severity severity = base::Severity::error;
};

// One run of a program.
struct Case {
  std::string argument;  // empty for none
  std::vector<Mark> marks;
  std::optional<int> other_line;  // the second line of a race

  base::Outcome outcome() const;
};

using Lines = std::vector<std::string>;

struct Program {
  base::Path path;
  compiler::Job job;
  std::map<std::string, std::string> environment;
  bool for_gpu = true;
  std::vector<Case> cases;               // at least one
  std::string code;                      // the text above the records
  std::map<std::string, Lines> records;  // what a GPU gave, by title

  std::string name() const { return path.stem(); }
  base::Command command(const base::Path& executable, const Case& run) const;
  void save() const;
};

// The titles of the records.
inline constexpr const char* output_record = "Output";
inline constexpr const char* counters_record = "Counters";
inline constexpr const char* sanitizer_record = "Sanitizer";

// The programs of one folder, such as "sound", in the order of their names.
std::vector<Program> programs_in(std::string_view group);

Lines lines_of(std::string_view text);

// One line of a Counters record.
std::string counters_line(std::string_view kernel, const emu::Traffic& traffic);

}  // namespace suite
