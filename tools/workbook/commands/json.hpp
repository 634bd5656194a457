// What `--json` prints. The keys are a contract with the scripts that read them.
#pragma once

#include <string>
#include <vector>

#include "tools/emulator/report/report.hpp"
#include "tools/workbook/core/judge.hpp"

namespace workbook {

std::string verdicts_json(const std::vector<Verdict>& verdicts);
std::string profile_json(const std::vector<emu::KernelRecord>& kernels,
                         const std::vector<base::Finding>& findings);

}  // namespace workbook
