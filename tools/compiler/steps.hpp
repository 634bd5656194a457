// What the steps of a compilation share.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "tools/base/process.hpp"
#include "tools/compiler/compiler.hpp"

namespace compiler {

using base::Path;
using Findings = std::vector<base::Finding>;

class Arguments {
 public:
  Arguments(std::initializer_list<std::string> words = {}) : words_(words) {}

  Arguments& add(std::initializer_list<std::string> words) { return add_all(words); }

  template <typename Words>
  Arguments& add_all(const Words& words, const std::string& prefix = "") {
    for (const auto& word : words) words_.push_back(prefix + std::string(word));
    return *this;
  }

  const std::vector<std::string>& words() const { return words_; }

 private:
  std::vector<std::string> words_;
};

// Thrown when the code is past a limit.
struct Refusal {
  base::Finding finding;
};

// Runs a compiler in `folder`, which also takes its temporary files, with limits on time and
// memory.
base::Exit run_tool(const Arguments& arguments, const Path& folder,
                    std::map<std::string, std::string> environment = {});

// For a failure that the user's code does not explain.
[[noreturn]] void throw_breakdown(const std::string& tool, const base::Exit& exit);

// Refuses a file that is past `limit` bytes.
void require_size(const Path& file, std::uintmax_t limit, const Path& blamed);

// nvcc hands the other kinds of source straight to the host's compiler.
bool is_cuda(const Path& source);

// Without "." and "..", so that the compilers' spellings of a file compare equal.
Path normal_path(const Path& path);

// Empty when the environment has no such variable.
std::string variable(const char* name);

bool has_errors(const Findings& findings);
bool contains(std::string_view text, std::string_view part);
bool lies_in(const Path& file, const Path& folder);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

// Quicker than base::write_file, for files that no one reads after a crash.
void write_scratch(const Path& file, std::string_view contents);

// The folders of the emulator's headers and of its runtime, and the runtime itself.
Path emulator_headers();
Path emulator_library();

// The toolkit's folder that holds `file`, such as "include/cuda_runtime.h".
std::optional<Path> toolkit_folder(const Path& file);

// Makes clang find the emulator's headers and Thrust.
std::vector<std::string> emulator_include_flags();

// Changes when a compiler, Thrust or a header of the emulator does.
const std::string& toolchain_identity();

// Each writes `output`, whose folder is its own to work in. The job's paths are absolute.
Result build_for_emulator(const Job& job, const Path& output);
Result build_for_gpu(const Job& job, const Path& output);

// What nvcc says about one source. Its pass for the device finds most errors in host code too, in a
// third of the time.
enum class Passes { device, both };
Findings ask_nvcc(const Job& job, const Path& source, const Path& folder, Passes passes);

}  // namespace compiler
