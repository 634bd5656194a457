#include "tools/compiler/emulator.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "tools/compiler/clang.hpp"
#include "tools/compiler/gate.hpp"
#include "tools/compiler/ir.hpp"
#include "tools/compiler/preprocess.hpp"
#include "tools/compiler/unsupported.hpp"
#include "tools/emulator/library/wrapped.hpp"
#include "tools/emulator/rewrite/rewrite.hpp"
#include "tools/emulator/runtime/flags.hpp"

namespace compiler {
namespace {

namespace fs = std::filesystem;

bool has_fused_multiply_add() {
#ifdef __x86_64__
  return __builtin_cpu_supports("fma") != 0;
#else
  return false;  // it needs no flag
#endif
}

Arguments code_generator(const Job& job) {
  Arguments command = clang_for(job);
  command.add_all(emu::instrumentation_flags);
  if (job.debug) command.add({"-g"});
  // Arithmetic as on a GPU.
  command.add({"-ffp-contract=on", "-fno-strict-float-cast-overflow", "-fno-math-errno"});
  if (has_fused_multiply_add()) command.add({"-mfma"});
  return command;
}

Arguments front_end(const Job& job) {
  return code_generator(job).add(
      {"-undef", "-D__host__=", "-D__device__=", "-D__global__=", "-D__constant__=",
       "-D__managed__=", "-D__launch_bounds__(...)=", "-Wuninitialized",
       "-fdebug-compilation-dir=.",
       // Like gcc, let a function end without returning its value.
       "-fno-strict-return",
       // clang holds these back inside macros, which it can no longer see.
       "-Wno-parentheses-equality", "-Wno-unused-value", "-Wno-constant-logical-operand",
       "-Wno-tautological-compare"});
}

std::optional<std::string> feature_behind(const base::Finding& error) {
  const std::string_view name = quoted_name(error.message);
  if (error.message.contains("file not found")) {
    if (name.starts_with("thrust/") && !toolchain().thrust) {
      return "Thrust until it is installed (libthrust-dev, or cccl from conda-forge)";
    }
    return feature_of_header(name);
  }
  // CUDA's headers declare it, with C linkage, or the emulator's own do.
  const bool from_cuda =
      (name.starts_with("cuda") && !name.contains("(")) || name.contains("cuemu");
  if (error.message.contains("undefined reference") && from_cuda) return std::string(name);
  for (const std::string_view unknown :
       {"undeclared identifier", "unknown type name", "no member named", "no template named",
        "no type named", "undefined reference"}) {
    if (error.message.contains(unknown)) return feature_of_name(name);
  }
  return std::nullopt;
}

// The first error decides, because the others may only follow from it.
Findings naming_features(Findings findings) {
  if (!has_errors(findings)) return findings;
  const std::optional<std::string> feature = feature_behind(findings.front());
  return feature ? Findings{unsupported(findings.front().where, *feature)} : findings;
}

// A toolkit's headers may lie where clang finds them. They would fail to compile, or misbehave.
Findings unsupported_headers(const rewrite::Tokens& tokens) {
  for (const rewrite::SystemInclude& include : tokens.system_includes()) {
    if (lies_in(include.header, emulator_headers())) continue;
    const std::string_view path = include.header;
    for (std::size_t slash = path.find('/'); slash != path.npos;
         slash = path.find('/', slash + 1)) {
      const std::optional<std::string> feature = feature_of_header(path.substr(slash + 1));
      if (feature) return {unsupported(include.where, *feature)};
    }
  }
  return {};
}

// Writes unit.ll in `folder`.
Findings translate(const Job& whole_job, const Preprocessed& source, rewrite::Variables variables,
                   const Path& folder) {
  const Job job = for_source(whole_job, source.inputs.front());
  if (!source.ok) return naming_features(to_findings(source.diagnostics, source.inputs));
  const rewrite::Tokens tokens(source.text);
  if (Findings lacking = unsupported_headers(tokens); !lacking.empty()) return lacking;
  const rewrite::Rewritten rewritten = rewrite::to_cpp(tokens, variables);
  if (!rewritten.findings.empty()) return {rewritten.findings.front()};

  write_scratch(folder / "unit.ii", rewritten.text);
  Arguments command = with_prelude(front_end(job), language_of(job), source.prelude);

  const base::Exit exit = run_tool(command.add({"unit.ii", "-S", "-emit-llvm", "-Xclang",
                                                "-disable-llvm-passes", "-o", "plain.ll"}),
                                   folder);
  std::vector<Diagnostic> diagnostics = parse_diagnostics(exit.err);
  diagnostics.insert(diagnostics.begin(), source.diagnostics.begin(), source.diagnostics.end());
  const Findings findings = to_findings(diagnostics, source.inputs);
  if (exit.ok() == has_errors(findings)) throw_breakdown("clang", exit);
  if (exit.ok()) write_scratch(folder / "unit.ll", adapt_ir(base::read_file(folder / "plain.ll")));
  return naming_features(findings);
}

void assemble(const Job& job, const Path& folder) {
  const base::Exit exit =
      run_tool(code_generator(job).add({"-w", "-c", "unit.ll", "-o", "unit.o"}), folder);
  if (!exit.ok()) throw_breakdown("clang", exit);
}

Findings link(const Job& job, const std::vector<Path>& objects, const std::vector<Path>& inputs,
              const Path& output) {
  if (!fs::exists(emulator_library())) {
    throw std::runtime_error("the emulator is not built: " + emulator_library().string());
  }
  Arguments command = clang_for(job);
  command.add_all(objects).add({"-o", output, emulator_library(), "-pthread",
                                "-Wl,--allow-shlib-undefined", "-Xlinker", "-rpath", "-Xlinker",
                                emulator_library().parent_path()});
  command.add_all(emu::wrapped_functions, "-Wl,--wrap=");
  command.add_all(emu::wrapped_math_functions, "-Wl,--wrap=");
  for (const std::string& library : job.libraries) {
    if (!library.starts_with("cuda") && !feature_of_header(library + ".h"))
      command.add({"-l" + library});
  }
  // A library binds to its own, instrumented, copy of each template.
  if (job.product == Product::library) command.add({"-shared", "-Wl,-Bsymbolic,--no-undefined"});
  // And the runtime's libraries must not bind to a program's: they would call back into it.
  if (job.product == Product::program) {
    write_scratch(output.parent_path() / "hidden.map", "{ local: _ZNSt*; _ZNKSt*; };");
    command.add({"-Wl,--version-script=hidden.map"});
  }
  const base::Exit exit = run_tool(command, output.parent_path());
  if (exit.ok()) return {};
  if (exit.err.contains("cannot find -l")) throw_breakdown("the linker", exit);
  const Findings findings = to_findings(parse_diagnostics(exit.err), inputs);
  if (!has_errors(findings)) throw_breakdown("the linker", exit);
  return naming_features(findings);
}

void merge(Result& result, const Findings& findings, const std::vector<Path>& inputs) {
  // Errors come before the remarks on earlier sources.
  const auto place = has_errors(findings) ? result.findings.begin() : result.findings.end();
  result.findings.insert(place, findings.begin(), findings.end());
  for (const Path& input : inputs) {
    if (std::count(result.inputs.begin(), result.inputs.end(), input) == 0)
      result.inputs.push_back(input);
  }
}

Result build(const Job& job, rewrite::Variables variables, const Path& output) {
  Result result{.inputs = job.sources};
  std::vector<Path> objects;
  for (const Path& source : job.sources) {
    const Path folder = output.parent_path() / std::to_string(objects.size());
    fs::create_directories(folder);
    objects.push_back(folder / "unit.o");
    Preprocessed preprocessed;
    Gate gate(job, source, folder);
    preprocessed = preprocess(job, source, folder);
    gate.read(preprocessed);
    Findings findings = translate(job, preprocessed, variables, folder);
    merge(result, {}, preprocessed.inputs);
    Findings link_errors;
    if (!has_errors(findings)) {
      assemble(job, folder);
      if (objects.size() == job.sources.size())
        link_errors = link(job, objects, result.inputs, output);
    }
    findings = gate.settle(findings);
    merge(result, has_errors(findings) || link_errors.empty() ? findings : link_errors, {});
    for (base::Finding& finding : result.findings) {
      if (job.warnings_as_errors) finding.severity = base::Severity::error;
    }
    if (has_errors(result.findings)) return result;
  }
  result.output = output;
  return result;
}

}  // namespace

Result build_for_emulator(const Job& job, const Path& output) {
  Result result = build(job, rewrite::Variables::across_files, output);
  const bool clash =
      result.output.empty() && result.findings[0].message.starts_with("multiple definition");
  return clash ? build(job, rewrite::Variables::per_file, output) : result;
}

}  // namespace compiler
