// Knows the parts of CUDA that the emulator lacks, to tell them from mistakes without a toolkit.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tools/compiler/steps.hpp"

namespace compiler {

// The feature that a header, written as in #include, or a name belongs to: "cuBLAS".
std::optional<std::string> feature_of_header(std::string_view header);
std::optional<std::string> feature_of_name(std::string_view name);

// Whether a header belongs to a library that a CUDA Toolkit can be installed without.
bool is_packaged_apart(std::string_view header);

base::Finding unsupported(const base::Location& where, const std::string& feature);

}  // namespace compiler
