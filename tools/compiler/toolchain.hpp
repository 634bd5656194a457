// Finds the compilers and Thrust. WORKBOOK_CLANG, WORKBOOK_NVCC and WORKBOOK_THRUST choose others,
// and the value "none" stands for a machine without.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/base/files.hpp"

namespace compiler {

struct Toolchain {
  std::optional<base::Path> clang;
  std::optional<base::Path> nvcc;
  std::optional<base::Path> thrust;  // the include folder that the emulator uses
};

const Toolchain& toolchain();

// Throws if there is none.
base::Path required_nvcc();

// Changes when a compiler, Thrust or a header of the emulator does.
const std::string& toolchain_identity();

// The toolkit's folder that holds `file`, such as "include/cuda_runtime.h".
std::optional<base::Path> toolkit_folder(const base::Path& file);

// The folder of the emulator's headers, and its runtime.
base::Path emulator_headers();
base::Path emulator_library();

// Makes clang find the emulator's headers and Thrust.
std::vector<std::string> emulator_include_flags();

}  // namespace compiler
