// Each CUDA Toolkit takes only some versions of g++ and of the C library. With others nvcc rejects
// every file, which must not be taken for the file's fault.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace compiler {

// nvcc can say nothing about a file: it has no g++, or lacks a library that the file includes.
struct UnusableToolkit : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Tries this machine's versions of g++, and returns the flags that give nvcc one which it takes:
// none if its default will do. Throws UnusableToolkit if there is no such g++.
std::vector<std::string> find_host_compiler();

// The flags that an earlier search with this toolchain found, if any.
std::vector<std::string> known_host_compiler();

}  // namespace compiler
