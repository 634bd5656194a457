// Turns preprocessed CUDA C++ into plain C++ that calls the emulator, keeping every line's number.
//
// Working after the preprocessor means that macros, conditions and the user's own headers need no
// care. System headers are left alone. What is emitted is defined in cuemu/language.h.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/base/finding.hpp"
#include "tools/emulator/rewrite/tokens.hpp"

namespace rewrite {

struct Rewritten {
  std::string text;
  std::vector<base::Finding> findings;  // when there are any, the text is of no use
};

// Unless nvcc links device code across files, each file has its own copy of a device variable.
enum class Variables { across_files, per_file };

// Takes any bytes. What it cannot read it leaves for the compiler to reject.
Rewritten to_cpp(const Tokens& tokens, Variables variables = Variables::across_files);

// The same CUDA, spelt so that clang's CUDA mode reads it as nvcc does.
std::string to_clang_cuda(const Tokens& tokens);

// Whether a kernel or a device function launches a kernel.
bool launches_children(const Tokens& tokens);

// nvcc preprocesses a file twice, and defines __CUDA_ARCH__ for the device only. This joins both
// results: a function gets the body of the side that it runs on, or both if it runs on both.
std::string merge_sides(const Tokens& device, const Tokens& host);

}  // namespace rewrite
