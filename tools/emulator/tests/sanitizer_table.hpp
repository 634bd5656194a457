// What compute-sanitizer found in the test programs, as their Sanitizer records tell it.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "tools/emulator/tests/program.hpp"

namespace suite {

inline constexpr std::array sanitizer_tools = {"memcheck", "racecheck", "initcheck", "synccheck"};

// One line of a Sanitizer record: the tools that reported something in this run.
std::string sanitizer_line(const Case& run, const Lines& tools);

// The Markdown table of docs/emulator.md: a row for each kind of finding.
std::string sanitizer_table();

}  // namespace suite
