#include "tools/compiler/clang.hpp"

#include <stdexcept>

#include "tools/compiler/cache.hpp"

namespace compiler {

Arguments clang_for(const Job& job) {
  const std::optional<Path>& clang = toolchain().clang;
  if (!clang) throw std::runtime_error("clang is missing, and the emulator needs it");
  return {*clang, "-std=" + job.standard, "-fno-caret-diagnostics", "-fno-color-diagnostics",
          "-fno-crash-diagnostics", "-Qunused-arguments", "-Wno-unknown-warning-option",
          // With C++20's modules on, clang 14 misreads whatever follows a precompiled header.
          "-Xclang", "-fno-cxx-modules",
          // What nvcc accepts.
          "-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal",
          "-Wno-writable-strings", "-Wno-vla-cxx-extension", "-Wno-main",
          "-Wno-invalid-source-encoding", "-Wno-error=implicit-function-declaration",
          "-Wno-error=non-pod-varargs", "-Wno-missing-template-arg-list-after-template-kw"};
}

Job for_source(Job job, const Path& source) {
  if (source.extension() == ".c") job.standard = "gnu17";
  return job;
}

std::string language_of(const Job& job) {
  return job.standard.contains("++") ? "c++" : "c";
}

Arguments with_prelude(Arguments command, std::string_view language, const std::string& prelude) {
  std::string key = toolchain_identity() + base::fingerprint(prelude);
  for (const std::string& word : command.words()) key += word + '\n';
  const Path entry = cache_folder() / ("prelude-" + base::fingerprint(key));
  const Path header = entry / "prelude.pch";
  if (!touch(entry) || !std::filesystem::exists(header)) {
    // The header refers to its text by path, so this entry is made in place. clang itself renames
    // its output when it is complete.
    const base::Descriptor lock = base::lock_file(entry / "lock");
    if (!std::filesystem::exists(header)) {
      write_scratch(entry / "prelude.ii", prelude);
      const base::Exit exit =
          run_tool(Arguments(command).add({"-w", "-fsyntax-only", "-Xclang", "-emit-pch", "-Xclang",
                                           "-o", "-Xclang", header, "-Xclang", "-fno-pch-timestamp",
                                           "-fpch-instantiate-templates", "-x",
                                           std::string(language), entry / "prelude.ii"}),
                   entry);
      if (!std::filesystem::exists(header))
        throw_breakdown("clang, on the emulator's headers,", exit);
    }
  }
  return command.add({"-include-pch", header, "-x", std::string(language)});
}

}  // namespace compiler
