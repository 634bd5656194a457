// How the workbook's programs end.
#pragma once

#include <functional>

#include "tools/base/finding.hpp"

namespace workbook {

// Runs a program's work and returns its exit status. What the work throws is shown on standard
// error, and means that nothing could be judged.
int exit_status_of(const std::function<base::Outcome()>& work);

}  // namespace workbook
