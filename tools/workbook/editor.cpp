#include "tools/workbook/editor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <yaml-cpp/yaml.h>

#include "tools/compiler/compiler.hpp"

namespace workbook {

void configure_editors(const Project& project) {
  std::vector<std::string> arguments = compiler::analysis_arguments();
  arguments.push_back("-I" + project.root().string());
  for (const Exercise& exercise : project.exercises()) {
    arguments.push_back("-I" + exercise.folder().string());
  }
  const Path cuda_flags = project.state_folder() / "cuda";
  base::write_file(cuda_flags / "compile_flags.txt",
                   fmt::format("{}\n", fmt::join(arguments, "\n")));

  const std::string mark = "# Written by ./workbook. Delete this line to keep your own changes.\n";
  const Path path = project.root() / ".clangd";
  if (!base::try_read_file(path).value_or(mark).starts_with(mark)) return;
  YAML::Node cpp;
  cpp["CompileFlags"]["CompilationDatabase"] = project.build_folder().string();
  YAML::Node cuda;
  cuda["If"]["PathMatch"] = std::vector<std::string>{R"(.*\.cuh?)", "common/.*"};
  cuda["CompileFlags"]["CompilationDatabase"] = cuda_flags.string();
  base::write_file(path, mark + YAML::Dump(cpp) + "\n---\n" + YAML::Dump(cuda) + "\n");
}

}  // namespace workbook
