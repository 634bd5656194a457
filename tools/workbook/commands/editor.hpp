// Tells editors how to read .cu files on this machine.
#pragma once

#include "tools/workbook/core/project.hpp"

namespace workbook {

// Writes the flags for clangd and clang-tidy to .workbook/cuda, and a .clangd that points there,
// unless the user has one of their own.
void configure_editors(const Project& project);

}  // namespace workbook
