// nvcc pastes its arguments into shell commands and splits some at commas. So no text of the user's
// goes on its command line: sources are included by stand-ins, and the rest reaches the host's
// compiler in a file of options.
#include "tools/compiler/nvcc.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "tools/compiler/diagnostics.hpp"
#include "tools/compiler/host_compiler.hpp"
#include "tools/compiler/unsupported.hpp"
#include "tools/emulator/rewrite/rewrite.hpp"

namespace compiler {
namespace {

namespace fs = std::filesystem;

std::string stand_in_for(const Path& source, std::size_t number, const Path& folder) {
  const std::string name =
      fmt::format("unit{}{}", number, is_cuda(source) ? ".cu" : source.extension().string());
  const bool has_quote = source.native().contains("\"");
  write_scratch(folder / name, fmt::format("#include {}{}{}\n", has_quote ? '<' : '"',
                                           source.string(), has_quote ? '>' : '"'));
  return name;
}

void write_host_options(const Job& job, const Path& file) {
  Arguments options;
  options.add_all(job.include_folders, "-I").add_all(job.defines, "-D");
  options.add({"-MMD", "-MF", "-"});  // each run lists the files that it read
  for (const char* library : {"lib64/libcudart.so", "lib/libcudart.so"}) {
    if (const std::optional<Path> folder = toolkit_folder(library)) {
      options.add({"-Xlinker", "-rpath", "-Xlinker", *folder});
    }
  }
  std::string text;
  for (const std::string& option : options.words()) {
    text += '"' + replaced(replaced(option, "\\", "\\\\"), "\"", "\\\"") + "\"\n";
  }
  write_scratch(file, text);
}

// The words of make's rules, in which a space, a # and a $ are escaped.
std::vector<std::string> words_of_rules(std::string_view rules) {
  std::vector<std::string> words(1);
  for (std::size_t i = 0; i < rules.size(); ++i) {
    const std::string_view pair = rules.substr(i, 2);
    if (pair == "\\ " || pair == "\\#" || pair == "$$") {
      words.back() += rules[++i];
    } else if (rules[i] != ' ' && rules[i] != '\n') {
      words.back() += rules[i];
    } else {
      words.emplace_back();
    }
  }
  return words;
}

std::vector<Path> inputs_of(const Job& job, std::string_view rules, const Path& folder) {
  std::vector<Path> inputs = job.sources;
  const std::optional<Path> toolkit = toolkit_folder("include/cuda_runtime.h");
  for (const std::string& word : words_of_rules(rules)) {
    const Path file = normal_path(word);
    if (!file.is_absolute() || std::find(inputs.begin(), inputs.end(), file) != inputs.end())
      continue;
    std::error_code error;
    const Path real = fs::canonical(word, error);
    const bool from_nvcc = lies_in(file, folder) || file.filename() == "link.stub";
    if (fs::is_regular_file(real) && !from_nvcc && !(toolkit && lies_in(real, *toolkit))) {
      inputs.push_back(file);
    }
  }
  return inputs;
}

// Device code launches a kernel, or uses something from another file or from the device's runtime.
bool needs_device_linking(const base::Exit& exit) {
  const std::string& output = exit.err;
  return output.contains("requires separate compilation mode") ||
         output.contains("Unresolved extern") ||
         output.contains("treated as a static definition") ||
         output.contains("is only allowed on the compute_35");
}

bool can_skip_optimising() {
  static const bool can =
      base::run({.arguments = {required_nvcc(), "--help"}}).out.contains("-Ofc");
  return can;
}

bool blames_a_source(const Job& job, const base::Exit& exit) {
  const std::vector<Diagnostic> diagnostics = parse_diagnostics(exit.err);
  const auto first = std::ranges::find_if(diagnostics, &Diagnostic::error);
  return first != diagnostics.end() && std::ranges::count(job.sources, Path(first->where.file)) > 0;
}

// Runs nvcc again while it fails for want of a flag.
base::Exit run_with_needed_flags(const Job& job, Arguments command, const Path& folder) {
  std::vector<std::string> host = known_host_compiler();
  const auto run = [&] { return run_tool(Arguments(command).add_all(host), folder); };
  base::Exit exit = run();
  if (!exit.ok() && host.empty() && !blames_a_source(job, exit) && !needs_device_linking(exit)) {
    host = find_host_compiler();
    if (!host.empty()) exit = run();
  }
  if (!needs_device_linking(exit)) return exit;
  command.add({"-rdc=true", "-lcudadevrt"});
  return run();
}

void require_libraries(const std::vector<Diagnostic>& diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) {
    const std::size_t end = diagnostic.message.find(": No such file");
    const std::string header = diagnostic.message.substr(0, end);
    if (end == std::string::npos || !is_packaged_apart(header)) continue;
    throw UnusableToolkit(fmt::format("the toolkit of {} has no {}: install that library",
                                      required_nvcc().string(), header));
  }
}

Result run_nvcc(const Job& job, const Arguments& arguments, const Path& folder) {
  write_host_options(job, folder / "host.options");
  Arguments command{required_nvcc(),     "-std=" + job.standard,
                    "--extended-lambda", "-Wno-deprecated-gpu-targets",
                    "-Xcompiler",        "@host.options"};
  if (job.warnings_as_errors) command.add({"-Werror", "all-warnings"});
  for (std::size_t i = 0; i < job.sources.size(); ++i) {
    command.add({stand_in_for(job.sources[i], i, folder)});
  }
  const base::Exit exit = run_with_needed_flags(job, command.add_all(arguments.words()), folder);
  Result result{.inputs = inputs_of(job, exit.out, folder)};
  std::vector<Diagnostic> diagnostics = parse_diagnostics(exit.err);
  require_libraries(diagnostics);
  if (exit.err.contains("nvcc fatal") || exit.err.contains("cannot find -l"))
    throw_breakdown("nvcc", exit);
  result.findings = to_findings(diagnostics, result.inputs);
  if (exit.ok() == has_errors(result.findings)) throw_breakdown("nvcc", exit);
  return result;
}

}  // namespace

Result build_for_gpu(const Job& job, const Path& output) {
  Arguments arguments{"-o", output.filename()};
  if (job.debug) {
    arguments.add({"-g", "-G"});
  } else {
    arguments.add({"-O3", "-lineinfo", "-Xcompiler", "-g1"});
  }
  if (!job.architecture.empty()) arguments.add({"-arch=" + job.architecture});
  if (job.product == Product::library) {
    arguments.add({"-shared", "-cudart", "shared", "-Xcompiler", "-fPIC", "-Xlinker",
                   "-Bsymbolic,--no-undefined,--no-as-needed"});
  }
  arguments.add_all(job.libraries, "-l");
  Result result = run_nvcc(job, arguments, output.parent_path());
  if (!has_errors(result.findings)) result.output = output;
  return result;
}

Findings ask_nvcc(const Job& job, const Path& source, const Path& folder, Passes passes) {
  Job alone = job;
  alone.sources = {source};
  const std::string text = base::read_file(source);
  // Only ptxas knows the limits on shared and constant memory, but Thrust keeps it busy for
  // seconds.
  const char* stage = passes == Passes::both ? "-c" : text.contains("thrust/") ? "-ptx" : "-cubin";
  Arguments arguments{stage, "-arch=sm_90", "-o", "gate.out"};
  // This saves the run that would find it out.
  if (rewrite::launches_children(rewrite::Tokens(text))) arguments.add({"-rdc=true"});
  // These halve the time for Thrust, and change no verdict.
  arguments.add({"-Xcompiler", "-ftrack-macro-expansion=0", "-DCCCL_DISABLE_NVTX"});
  if (!text.contains("_OFFSET_TYPE")) arguments.add({"-DTHRUST_FORCE_64_BIT_OFFSET_TYPE"});
  if (!text.contains("16.h")) arguments.add({"-DCCCL_DISABLE_FP16_SUPPORT"});
  if (can_skip_optimising()) arguments.add({"-Ofc=max"});
  return run_nvcc(alone, arguments, folder).findings;
}

}  // namespace compiler
