#include "tools/workbook/commands/editor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <yaml-cpp/yaml.h>

#include "tools/compiler/analysis.hpp"
#include "tools/compiler/toolchain.hpp"

namespace workbook {

namespace {

// Returns the folder, which serves as a compilation database.
Path write_flags(const Project& project, const char* name, compiler::Headers headers) {
  std::vector<std::string> arguments = compiler::analysis_arguments(headers);
  arguments.push_back("-I" + project.root().string());
  for (const Exercise& exercise : project.exercises()) {
    arguments.push_back("-I" + exercise.folder().string());
  }
  Path folder = project.state_folder() / name;
  base::write_file(folder / "compile_flags.txt", fmt::format("{}\n", fmt::join(arguments, "\n")));
  return folder;
}

}  // namespace

void configure_editors(const Project& project) {
  const Path cuda_flags = write_flags(project, "cuda", compiler::Headers::emulator);
  // Benchmarks use CUB and cuBLAS, which only the toolkit has.
  if (compiler::toolchain().nvcc) write_flags(project, "toolkit", compiler::Headers::toolkit);

  const std::string mark = "# Written by ./workbook. Delete this line to keep your own changes.\n";
  const Path path = project.root() / ".clangd";
  if (!base::try_read_file(path).value_or(mark).starts_with(mark)) return;
  YAML::Node cpp;
  cpp["CompileFlags"]["CompilationDatabase"] = project.build_folder().string();
  YAML::Node cuda;
  cuda["If"]["PathMatch"] = std::vector<std::string>{R"(.*\.cuh?)", "common/.*"};
  cuda["CompileFlags"]["CompilationDatabase"] = cuda_flags.string();
  // Before version 22, clangd takes a launch inside a kernel for a mistake.
  cuda["Diagnostics"]["Suppress"] = "ref_bad_target";
  base::write_file(path, mark + YAML::Dump(cpp) + "\n---\n" + YAML::Dump(cuda) + "\n");
}

}  // namespace workbook
