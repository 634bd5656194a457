// Compiles CUDA source for either back end. Every .cu file that the workbook runs takes this path.
#pragma once

#include <string>
#include <vector>

#include "tools/base/files.hpp"
#include "tools/base/finding.hpp"
#include "tools/compiler/toolchain.hpp"

namespace compiler {

enum class Backend { cpu, gpu };

enum class Product {
  program,
  library,  // for dlopen; linked to the back end's shared runtime, so dlsym finds cudaMalloc in it
};

struct Job {
  std::vector<base::Path> sources;
  Backend backend = Backend::cpu;
  Product product = Product::program;
  std::vector<base::Path> include_folders;
  std::vector<std::string> defines;    // "NAME" or "NAME=VALUE"
  std::vector<std::string> libraries;  // "png"
  std::string standard = "c++17";
  std::string architecture;  // for the GPU: "sm_90"; empty for nvcc's default
  bool debug = false;        // full debug information, for gdb
  bool warnings_as_errors = false;
};

struct Result {
  base::Path output;  // in the cache, and never changed; empty when compiling failed
  // Errors, the user's own line first, and warnings as remarks. Their kind is compile_error, or
  // unsupported when the code is valid CUDA that the emulator cannot take.
  std::vector<base::Finding> findings;
  std::vector<base::Path> inputs;  // the sources and the user's headers that they include
};

// For the emulator, code that nvcc would reject fails too. Results are cached by the contents of
// their inputs; several threads and processes may compile at once. Throws std::runtime_error when
// a compiler is missing or breaks down.
Result compile(const Job& job);

}  // namespace compiler
