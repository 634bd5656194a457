#include "tools/compiler/preprocess.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <sstream>

#include <fmt/format.h>

#include "tools/base/text.hpp"
#include "tools/compiler/clang.hpp"
#include "tools/emulator/rewrite/rewrite.hpp"

namespace compiler {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t expanded_limit = 48 << 20;

// Thrust and the C++ library would take nvcc's macros for nvcc itself, so only the user's files may
// see them. In a copy of each file that tests one, it gets a private name of the same length.
struct PrivateMacro {
  std::string_view name, private_name;
};
constexpr std::array<PrivateMacro, 3> private_macros{
    {{"__CUDACC_", "__EMUACC_"}, {"__NVCC__", "__NVEM__"}, {"__CUDA_ARCH__", "__EMUL_ARCH__"}}};

// The job's folders and those of CPATH. The toolkit's must not hide the emulator's headers.
std::vector<std::string> include_flags(const Job& job) {
  std::vector<Path> folders = job.include_folders;
  std::istringstream inherited(variable("CPATH"));
  for (std::string folder; std::getline(inherited, folder, ':');) {
    if (!folder.empty()) folders.push_back(fs::absolute(folder));
  }
  std::vector<std::string> flags;
  for (const Path& folder : folders) {
    const bool from_toolkit =
        fs::exists(folder / "cuda_runtime_api.h") || fs::exists(folder / "thrust/version.h");
    flags.insert(flags.end(), {from_toolkit ? "-idirafter" : "-I", folder});
  }
  return flags;
}

// clang writes the bytes of a name such as "café.cu" as \303\251, which version 23 then refuses.
std::string with_plain_file_names(std::string text) {
  if (!text.contains("\\3")) return text;
  std::string result;
  for (const std::string_view line : base::split_lines(text)) {
    const bool marker = line.starts_with("# ");
    for (std::size_t i = 0; i < line.size(); ++i) {
      const std::string_view escape = marker && line[i] == '\\' ? line.substr(i + 1, 3) : "";
      unsigned byte = 0;
      std::from_chars(escape.begin(), escape.end(), byte, 8);
      if (byte >= 0x80) {
        result += static_cast<char>(byte);
        i += escape.size();
      } else {
        result += line[i];
        if (!escape.empty()) result += line[++i];
      }
    }
    result += '\n';
  }
  return result;
}

class Preprocessor {
 public:
  Preprocessor(const Job& job, const Path& source, const Path& folder)
      : source_(source), folder_(folder), language_(language_of(job)), command_(clang_for(job)) {
    command_.add({"-E", "-DCUEMU_KEEP_QUALIFIERS", "-o", "expanded.ii"})
        .add_all(emulator_include_flags())
        .add_all(include_flags(job));
    if (is_cuda(source)) {
      command_.add({"-include", "cuda_runtime.h", "-D__EMUACC__", "-D__NVEM__",
                    "-D__EMUACC_VER_MAJOR__=13", "-D__EMUACC_VER_MINOR__=0",
                    "-D__EMUACC_EXTENDED_LAMBDA__"});
    }
    define(job.defines);
    add_input(source);
  }

  Preprocessed run() {
    // A header may be included only once the macros have their values.
    Preprocessed device;
    for (std::size_t copies = -1; copies != copies_;) {
      copies = copies_;
      device = expand(is_cuda(source_));
    }
    if (device.ok && tests_side_) {
      const Preprocessed host = expand(false);
      if (!host.ok) return host;
      device.text = rewrite::merge_sides(rewrite::Tokens(device.text), rewrite::Tokens(host.text));
      device.inputs = inputs_;
    }
    return device;
  }

 private:
  // A macro such as N must not reach the prelude. Those that configure libraries must.
  void define(const std::vector<std::string>& defines) {
    std::string late;
    for (const std::string& define : defines) {
      const std::size_t equals = std::min(define.find('='), define.size());
      if (define.starts_with('_') || define.starts_with("CUDA")) {
        command_.add({"-D" + define});
      } else {
        late += fmt::format("#define {} {}\n", define.substr(0, equals),
                            equals < define.size() ? define.substr(equals + 1) : "1");
      }
    }
    write_scratch(folder_ / "defines.h", late);
    command_.add({"-include", "defines.h"});
  }

  void add_input(const std::string& name) {
    const Path file = normal_path(name);
    if (!fs::is_regular_file(file)) return;
    if (std::find(inputs_.begin(), inputs_.end(), file) != inputs_.end()) return;
    inputs_.push_back(file);
    const std::string original = base::try_read_file(name).value_or("");
    std::string text = original;
    for (const PrivateMacro& macro : private_macros) {
      text = replaced(text, macro.name, macro.private_name);
    }
    if (text == original) return;
    tests_side_ = tests_side_ || original.contains("__CUDA_ARCH__");
    const std::string copy = fmt::format("copy{}", copies_++);
    write_scratch(folder_ / copy, text);
    command_.add({"-Xclang", "-remap-file", "-Xclang", fmt::format("{};{}", name, copy)});
  }

  std::string with_public_names(std::string text) const {
    if (copies_ == 0) return text;
    for (const PrivateMacro& macro : private_macros) {
      text = replaced(text, macro.private_name, macro.name);
    }
    return text;
  }

  Preprocessed expand(bool device_side) {
    Arguments command = command_;
    if (device_side) command.add({"-D__EMUL_ARCH__=900"});
    const base::Exit exit =
        run_tool(command.add({"-x", language_, source_}), folder_, {{"CPATH", ""}});
    require_size(folder_ / "expanded.ii", expanded_limit, source_);
    Preprocessed result{.diagnostics = parse_diagnostics(with_public_names(exit.err)),
                        .ok = exit.ok()};
    if (!exit.ok() && result.diagnostics.empty()) throw_breakdown("clang", exit);

    const std::string text =
        with_public_names(base::try_read_file(folder_ / "expanded.ii").value_or(""));
    split(with_plain_file_names(text), result);
    const rewrite::Tokens tokens(result.text);
    for (const std::string& file : tokens.user_files()) add_input(file);
    if (!exit.ok()) add_files_with_errors(result.diagnostics);
    result.inputs = inputs_;
    return result;
  }

  // The prelude lies between the first line, which names the source, and the return to the source.
  static void split(const std::string& text, Preprocessed& result) {
    const std::size_t first_line = text.find('\n');
    const std::size_t start = text.find("\n" + text.substr(0, first_line) + " 2\n");
    if (start == std::string::npos) return;
    result.prelude = text.substr(first_line + 1, start - first_line);
    result.text = text.substr(0, first_line) + text.substr(text.find('\n', start + 1));
  }

  // clang leaves no output when it fails, perhaps at an #error that asks for nvcc.
  void add_files_with_errors(const std::vector<Diagnostic>& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
      std::vector<Path> files{diagnostic.where.file};
      for (const base::Related& note : diagnostic.notes) files.emplace_back(note.where.file);
      for (const Path& file : files) {
        const bool library = lies_in(file, "/usr/include") || lies_in(file, "/usr/lib") ||
                             lies_in(file, emulator_headers()) ||
                             lies_in(file, toolchain().thrust.value_or("/usr/include"));
        if (file.is_absolute() && !library) add_input(file);
      }
    }
  }

  Path source_, folder_;
  std::string language_;
  Arguments command_;
  std::vector<Path> inputs_;
  std::size_t copies_ = 0;
  bool tests_side_ = false;
};

}  // namespace

Preprocessed preprocess(const Job& job, const Path& source, const Path& folder) {
  return Preprocessor(for_source(job, source), source, folder).run();
}

}  // namespace compiler
