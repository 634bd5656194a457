// How clangd and clang-tidy are to read a .cu file.
#pragma once

#include <string>
#include <vector>

namespace compiler {

enum class Headers {
  emulator,  // for any clang from 14 on, with or without the toolkit
  toolkit,   // for files that use CUB or cuBLAS; needs the toolkit, and clang 22 for CUDA 13
};

std::vector<std::string> analysis_arguments(Headers headers);

}  // namespace compiler
