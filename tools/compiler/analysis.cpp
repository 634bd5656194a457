#include "tools/compiler/analysis.hpp"

#include <stdexcept>

#include "tools/compiler/steps.hpp"

namespace compiler {

std::vector<std::string> analysis_arguments(Headers headers) {
  // With -fgpu-rdc, clang 22 accepts launches in kernels.
  Arguments arguments{"-xcuda",    "--cuda-host-only", "-std=c++17",
                      "-fgpu-rdc", "-nocudalib",       "-Wno-unknown-cuda-version"};
  if (headers == Headers::emulator) {
    arguments.add({"-nocudainc", "-Xclang", "-fcuda-allow-variadic-functions"})
        .add_all(emulator_include_flags());
    return arguments.add({"-include", emulator_headers() / "cuemu/editor.h"}).words();
  }
  const std::optional<Path> programs = toolkit_folder("bin/nvcc");
  if (!programs) throw std::runtime_error("the CUDA Toolkit is missing");
  arguments.add({"--cuda-path=" + programs->parent_path().string()});
  if (const std::optional<Path> cccl = toolkit_folder("include/cccl/thrust")) {
    arguments.add({"-isystem", *cccl});
  }
  return arguments.words();
}

}  // namespace compiler
