// Builds and runs a whole program: an exercise's demo, or the user's own files.
#pragma once

#include "tools/base/process.hpp"
#include "tools/emulator/report/report.hpp"
#include "tools/workbook/commands/commands.hpp"

namespace workbook {

// Says on standard error whose code it builds and for what, and shows the compiler's findings.
// Without a choice of back end it takes the GPU, if there is one.
compiler::Result build_program(const Project& project, const ProgramOptions& options);

struct ProgramRun {
  base::Exit exit;
  emu::Report report;  // empty on a GPU

  // A program that fails by its own account is wrong, whatever its status.
  Outcome outcome() const;
};

// Shows the emulator's findings on standard error when the program has ended.
ProgramRun run_program(base::Command command);

}  // namespace workbook
