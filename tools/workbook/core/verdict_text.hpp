// Verdicts for people to read.
#pragma once

#include <string>

#include "tools/workbook/core/judge.hpp"

namespace workbook {

// Each step's result. The first failure is told in full, and later ones in a line each.
std::string verdict_text(const Verdict& verdict, bool colour);

// Where the notes explain this kind of finding, relative to the project; empty if it needs none.
std::string note_on(base::Kind kind);

}  // namespace workbook
