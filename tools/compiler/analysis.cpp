// How clangd and clang-tidy are to read a .cu file.
#include "tools/compiler/steps.hpp"

namespace compiler {

std::vector<std::string> analysis_arguments() {
  return Arguments{"-xcuda", "--cuda-host-only", "-nocudainc", "-nocudalib", "-std=c++17"}
      .add_all(emulator_include_flags())
      .add({"-include", "cuda_runtime.h"})
      .words();
}

}  // namespace compiler
