#include "tools/compiler/host_compiler.hpp"

#include <fmt/format.h>

#include "tools/compiler/cache.hpp"
#include "tools/compiler/diagnostics.hpp"

namespace compiler {
namespace {

Path host_compiler_note() {
  return cache_folder() / ("host-compiler-" + toolchain_identity());
}

std::vector<Path> host_compilers() {
  std::vector<std::string> names{"g++", "x86_64-conda-linux-gnu-g++"};
  for (int version = 30; version >= 9; --version) names.push_back(fmt::format("g++-{}", version));
  std::vector<Path> compilers;
  for (const std::string& name : names) {
    for (const Path& program : base::find_programs(name)) compilers.push_back(program);
  }
  return compilers;
}

base::Exit compile_sound_file(const std::vector<std::string>& flags) {
  const base::ScratchFolder scratch(cache_folder());
  write_scratch(scratch.path() / "sound.cu", "#include <cmath>\n#include <vector>\n");
  return run_tool(Arguments{required_nvcc(), "-std=c++17", "-cubin", "sound.cu"}.add_all(flags),
                  scratch.path());
}

}  // namespace

std::vector<std::string> find_host_compiler() {
  const base::Exit by_default = compile_sound_file({});
  if (by_default.ok()) return {};
  for (const Path& program : host_compilers()) {
    std::vector<std::string> flags{"-ccbin", program};
    if (!compile_sound_file(flags).ok()) continue;
    base::write_file(host_compiler_note(), program.native());
    return flags;
  }
  const std::vector<Diagnostic> errors = parse_diagnostics(by_default.err);
  throw UnusableToolkit(fmt::format(
      "{} compiles nothing with this machine's g++ and C library: {}\n"
      "Install a newer CUDA Toolkit or an older g++. WORKBOOK_NVCC=none does without the toolkit.",
      required_nvcc().string(),
      shortened(errors.empty() ? std::string(base::trimmed(by_default.err)) : errors[0].message)));
}

std::vector<std::string> known_host_compiler() {
  const std::optional<std::string> program = base::try_read_file(host_compiler_note());
  if (!program || !base::find_program(*program)) return {};
  return {"-ccbin", *program};
}

}  // namespace compiler
