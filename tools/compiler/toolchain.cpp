#include "tools/compiler/toolchain.hpp"

#include <set>
#include <stdexcept>

#include <fmt/format.h>

#include "tools/base/folders.hpp"
#include "tools/base/text.hpp"
#include "tools/compiler/steps.hpp"

namespace compiler {
namespace {

namespace fs = std::filesystem;

std::optional<Path> find_tool(const char* choice, const std::vector<std::string>& candidates) {
  const std::string chosen = variable(choice);
  if (chosen == "none") return std::nullopt;
  for (const std::string& name : chosen.empty() ? candidates : std::vector{chosen}) {
    if (std::optional<Path> program = base::find_program(name)) return program;
  }
  return std::nullopt;
}

std::optional<Path> find_clang() {
  std::vector<std::string> names{"clang++"};
  for (int version = 30; version >= 14; --version) {
    names.push_back(fmt::format("clang++-{}", version));
  }
  return find_tool("WORKBOOK_CLANG", names);
}

std::optional<Path> find_nvcc() {
  std::vector<std::string> names{"nvcc"};
  for (const char* home : {"CUDA_HOME", "CUDA_PATH"}) {
    if (!variable(home).empty()) names.push_back(variable(home) + "/bin/nvcc");
  }
  names.emplace_back("/usr/local/cuda/bin/nvcc");
  return find_tool("WORKBOOK_NVCC", names);
}

// A prefix, and the folders in which toolkits and conda keep the files for one platform.
std::vector<Path> with_targets(const Path& prefix) {
  std::vector<Path> folders;
  std::error_code error;
  for (const fs::directory_entry& target : fs::directory_iterator(prefix / "targets", error)) {
    folders.push_back(target.path());
  }
  folders.push_back(prefix);
  return folders;
}

Path prefix_of(const Path& program) {
  return fs::weakly_canonical(program).parent_path().parent_path();
}

std::optional<Path> find_thrust(const Toolchain& found) {
  std::vector<Path> folders;
  if (const std::string chosen = variable("WORKBOOK_THRUST"); !chosen.empty()) {
    folders.emplace_back(chosen);
  } else {
    const std::vector<Path> prefixes{
        found.nvcc ? prefix_of(*found.nvcc) : "", variable("CONDA_PREFIX"),
        found.clang ? found.clang->parent_path().parent_path() : "", "/usr/local", "/usr"};
    for (const Path& prefix : prefixes) {
      if (prefix.empty()) continue;
      for (const Path& root : with_targets(prefix)) {
        folders.insert(folders.end(), {root / "include/cccl", root / "include"});
      }
    }
  }
  for (const Path& folder : folders) {
    if (fs::exists(folder / "thrust/version.h")) return fs::canonical(folder);
  }
  return std::nullopt;
}

std::string stamp_of(const std::optional<Path>& file) {
  if (!file) return "none\n";
  std::error_code error;
  return fmt::format("{} {} {}\n", file->string(), fs::file_size(*file, error),
                     fs::last_write_time(*file, error).time_since_epoch().count());
}

std::string describe_toolchain() {
  constexpr unsigned long revision[] = {
#include "tools/compiler/revision.inc"
  };
  const Toolchain& tools = toolchain();
  std::string identity = fmt::format("{} {}\n", revision[0], emulator_library().string());
  identity += stamp_of(tools.clang) + stamp_of(tools.nvcc) + stamp_of(base::find_program("gcc"));
  if (tools.thrust) identity += stamp_of(*tools.thrust / "thrust/version.h");
  for (const char* name : {"WORKBOOK_GATE", "CPATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH",
                           "NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS", "NVCC_CCBIN"}) {
    identity += variable(name) + '\n';
  }
  std::set<Path> headers;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(emulator_headers())) {
    if (entry.is_regular_file()) headers.insert(entry.path());
  }
  for (const Path& header : headers) identity += base::read_file(header);
  return base::fingerprint(identity);
}

}  // namespace

const Toolchain& toolchain() {
  static const Toolchain tools = [] {
    Toolchain found{.clang = find_clang(), .nvcc = find_nvcc()};
    found.thrust = find_thrust(found);
    return found;
  }();
  return tools;
}

Path required_nvcc() {
  const std::optional<Path>& found = toolchain().nvcc;
  if (!found) throw std::runtime_error("nvcc is missing: install the CUDA Toolkit");
  return *found;
}

const std::string& toolchain_identity() {
  static const std::string identity = describe_toolchain();
  return identity;
}

Path emulator_headers() {
  return Path(base::source_root) / "tools/emulator/include";
}

Path emulator_library() {
  return Path(base::build_root) / "tools/emulator/runtime/libcuemu.so";
}

std::optional<Path> toolkit_folder(const Path& file) {
  const std::optional<Path>& nvcc = toolchain().nvcc;
  if (!nvcc) return std::nullopt;
  for (const Path& root : with_targets(prefix_of(*nvcc))) {
    if (fs::exists(root / file)) return fs::canonical((root / file).parent_path());
  }
  return std::nullopt;
}

std::vector<std::string> emulator_include_flags() {
  std::vector<std::string> flags{"-isystem", emulator_headers()};
  // Naming /usr/include would put it before the C++ library, which must come first.
  if (const std::optional<Path>& thrust = toolchain().thrust; thrust && *thrust != "/usr/include") {
    flags.insert(flags.end(), {"-isystem", *thrust});
  }
  return flags;
}

}  // namespace compiler
