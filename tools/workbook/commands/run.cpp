#include <algorithm>
#include <stdexcept>

#include "tools/base/folders.hpp"
#include "tools/workbook/commands/program.hpp"

namespace workbook {
namespace {

Outcome debug(const Project& project, ProgramOptions options) {
  if (options.backend == Backend::gpu) {
    throw std::runtime_error("--debug runs on the emulator; on a GPU, use cuda-gdb");
  }
  if (!base::find_program("gdb")) {
    throw std::runtime_error("--debug needs gdb; ./workbook doctor says how to install it");
  }
  options.backend = Backend::cpu;
  const compiler::Result program = build_program(project, options);
  if (program.output.empty()) return base::outcome_of(program.findings);
  const Path script = Path(base::source_root) / "tools/emulator/kernel.gdb";
  base::Command gdb{.arguments = {"gdb", "-q", "-x", script, "--args", program.output},
                    .interactive = true};
  gdb.arguments.insert(gdb.arguments.end(), options.arguments.begin(), options.arguments.end());
  return base::run(gdb).ok() ? Outcome::passed : Outcome::not_judged;
}

}  // namespace

Outcome run(const Project& project, const ProgramOptions& options) {
  if (options.debug) return debug(project, options);
  const compiler::Result program = build_program(project, options);
  if (program.output.empty()) return base::outcome_of(program.findings);
  base::Command command{.arguments = options.arguments, .interactive = true};
  command.arguments.insert(command.arguments.begin(), program.output);
  return run_program(command).outcome();
}

Outcome build(const Project& project, const ProgramOptions& options, const Path& output) {
  const compiler::Result program = build_program(project, options);
  if (program.output.empty()) return base::outcome_of(program.findings);
  const auto is_output = [&](const Path& input) {
    std::error_code error;
    return std::filesystem::equivalent(input, output, error);
  };
  if (output.extension() == ".cu" || std::ranges::any_of(program.inputs, is_output)) {
    throw std::runtime_error("the output would replace a source file");
  }
  base::write_file(output, base::read_file(program.output));
  std::filesystem::permissions(output, std::filesystem::status(program.output).permissions());
  return Outcome::passed;
}

}  // namespace workbook
