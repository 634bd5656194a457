// A folder of sources to compile, whose name would trip a careless command line.
#pragma once

#include <string>

#include <doctest/doctest.h>

#include "tools/base/folders.hpp"
#include "tools/base/process.hpp"
#include "tools/compiler/compiler.hpp"

namespace compiler {

class Workspace {
 public:
  base::Path folder() const { return scratch_.path() / "my $(work), 'é' #1"; }

  base::Path write(const std::string& name, std::string_view text) const {
    base::write_file(folder() / name, text);
    return folder() / name;
  }

  Job job(std::string_view source, Product product = Product::program) const {
    return {.sources = {write("a b.cu", source)}, .product = product};
  }

 private:
  base::ScratchFolder scratch_;
};

inline base::Path test_program(const std::string& name) {
  return base::Path(base::source_root) / "tools/compiler/tests/programs" / name;
}

inline std::string described(const std::vector<base::Finding>& findings) {
  std::string text;
  for (const base::Finding& finding : findings) text += base::render(finding, false);
  return text;
}

// Compiles a job that has no fault, and returns its output.
inline base::Path built(const Job& job) {
  const Result result = compile(job);
  REQUIRE(described(result.findings) ==
          "");  // NOLINT(readability-container-size-empty): shows them
  REQUIRE(!result.output.empty());
  return result.output;
}

inline std::string output_of(const Job& job) {
  const base::Exit exit = base::run({.arguments = {built(job)}});
  CHECK_MESSAGE(exit.ok(), exit.out, exit.err);
  return exit.out;
}

}  // namespace compiler
