// Holds the emulator to a test program's comments, with doctest's assertions.
#pragma once

#include <vector>

#include "tools/emulator/tests/program.hpp"

namespace suite {

struct Run {
  base::Exit exit;
  emu::Report report;
};

Run run_once(base::Command command);

// Builds the program and runs each of its cases twice.
void check_program(const Program& program);

// Programs that must all end in `outcome`. Each is a subcase, so that --subcase=NAME runs one.
void check_all(const std::vector<Program>& programs, base::Outcome outcome);

}  // namespace suite
