// Checks a source with clang's CUDA mode, which needs no toolkit. The emulator's headers and Thrust
// are not written for that mode, so only errors that surely are the user's are kept.
#include <algorithm>

#include <fmt/format.h>

#include "tools/base/text.hpp"
#include "tools/compiler/clang.hpp"
#include "tools/compiler/gate.hpp"
#include "tools/compiler/host_calls.hpp"
#include "tools/emulator/rewrite/rewrite.hpp"

namespace compiler {
namespace {

// What a GPU has of the C and C++ libraries, beyond the headers that run on both sides.
constexpr std::string_view device_declarations = R"(
# 1 "device_declarations" 3
extern "C" {
__device__ int printf(const char*, ...);
__device__ void* malloc(size_t) noexcept;
__device__ void free(void*) noexcept;
__device__ void* memcpy(void*, const void*, size_t) noexcept;
__device__ void* memset(void*, int, size_t) noexcept;
__device__ int abs(int) noexcept;
__device__ long labs(long) noexcept;
__device__ long long llabs(long long) noexcept;
__device__ long clock() noexcept;
__device__ void __assert_fail(const char*, const char*, unsigned, const char*) noexcept;
__host__ __device__ int cudaConfigureCall(dim3, dim3 = 1, size_t = 0, cudaStream_t = 0);
__host__ __device__ int __cudaPushCallConfiguration(dim3, dim3 = 1, size_t = 0, cudaStream_t = 0);
}
__device__ void* operator new(size_t, void*) noexcept;
__device__ void* operator new[](size_t, void*) noexcept;
__device__ void operator delete(void*, void*) noexcept;
__device__ void operator delete[](void*, void*) noexcept;
namespace std { using ::abs; using ::printf; using ::malloc; using ::free; using ::memcpy; using ::memset; }
)";

bool runs_on_both_sides(const Path& header) {
  const std::string name = header.filename();
  for (const std::string_view part :
       {"math", "std_abs.h", "move.h", "initializer_list", "type_traits"}) {
    if (name.contains(part) && !lies_in(header, emulator_headers())) return true;
  }
  if (name == "abi.h" || name == "vector_types.h") return true;
  for (const std::string_view folder : {"/thrust/", "/cuda/", "/nv/"}) {
    if (header.native().contains(folder)) return true;
  }
  return false;
}

// Puts a pragma before the line markers at which such headers begin and end.
std::string with_sides_forced(std::string_view text) {
  std::string result;
  bool forced = false;
  for (const std::string_view line : base::split_lines(text)) {
    const std::size_t close = line.rfind('"');
    if (line.starts_with("# ") && close != std::string_view::npos) {
      const bool system = line.substr(close).contains("3");
      if (forced != (system && runs_on_both_sides(quoted_name(line)))) {
        forced = !forced;
        result +=
            fmt::format("#pragma clang force_cuda_host_device {}\n", forced ? "begin" : "end");
      }
    }
    result.append(line).push_back('\n');
  }
  return result + (forced ? "#pragma clang force_cuda_host_device end\n" : "");
}

enum class Side { host, device };

Arguments cuda_mode(const Job& job, Side side) {
  Arguments command = clang_for(job);
  command.add({side == Side::host ? "--cuda-host-only" : "--cuda-device-only",
               "--cuda-gpu-arch=sm_70", "-nocudainc", "-nocudalib", "--cuda-path=/nonexistent",
               "-undef", "-w", "-ferror-limit=0", "-fshow-overloads=all",
               "-D__managed__=__attribute__((device))", "-D__launch_bounds__(...)="});
  for (const char* qualifier : {"host", "device", "global", "shared", "constant"}) {
    command.add({fmt::format("-D__{0}__=__attribute__(({0}))", qualifier)});
  }
  return command.add({"-Xclang", "-fcuda-allow-variadic-functions", "-Xclang",
                      "-fno-cuda-host-device-constexpr", "-Xclang",
                      "-fallow-pch-with-compiler-errors"});
}

std::vector<Diagnostic> read_as(Side side, const Job& job, const std::string& prelude,
                                const Path& folder) {
  Arguments command = with_prelude(cuda_mode(job, side), "cuda", prelude);
  const base::Exit exit = run_tool(command.add({"gate.ii", "-fsyntax-only"}), folder);
  if (exit.status > 1 || exit.err.contains("precompiled header") || exit.err.contains("PCH file")) {
    throw_breakdown("clang's CUDA mode", exit);
  }
  return parse_diagnostics(exit.err);
}

// A function for both sides is left out: it may hold the device's code, under __CUDA_ARCH__. clang
// names its callers, which tells it from the one that clang makes for a lambda.
bool is_in_host_code(const Diagnostic& found) {
  return found.message.ends_with("in __host__ function") ||
         std::ranges::none_of(found.notes, [](const base::Related& note) {
           return note.message.starts_with("called by");
         });
}

// clang's words, and ours where they are clearer.
constexpr std::pair<std::string_view, std::string_view> rules[] = {
    {"must have void return type", "a kernel must return void"},
    {"not configured", "a kernel is launched, not called: add <<<blocks, threads>>>"},
    {"kernel call to non-global", "only a __global__ function can be launched"},
    {"must be a free function or static member", "a kernel cannot be a member function"},
    {"dynamic initialization is not supported",
     "a variable in device memory needs a constant as its initial value"},
    {"__shared__ local variables not allowed in __host__ functions", ""},
    {"not allowed on non-static local variables", ""},
    {"__constant__ variables must be global", ""},
    {"cannot use 'throw' in", ""},
    {"cannot use 'try' in", ""},
    {"cannot use variable-length arrays in",
     "the size of an array in device code must be a constant"},
};

class Judge {
 public:
  explicit Judge(const std::vector<Path>& user_files) : user_files_(user_files) {}

  // The diagnostic in our words, if it is a breach.
  std::optional<Diagnostic> breach(const Diagnostic& found) const {
    if (is_users(found.where)) {
      for (const auto& [theirs, ours] : rules) {
        if (!found.message.contains(theirs)) continue;
        return Diagnostic{found.where, true, ours.empty() ? found.message : std::string(ours)};
      }
      if (found.message.starts_with("reference to __host__ variable")) {
        return Diagnostic{found.where, true,
                          fmt::format("device code cannot use the host variable '{}'",
                                      quoted_name(found.message))};
      }
    }
    return wrong_side_call(found);
  }

 private:
  bool is_users(const base::Location& where) const {
    return std::count(user_files_.begin(), user_files_.end(), Path(where.file)) > 0;
  }

  // nvcc lets device code call a constexpr host function for a constant.
  static bool may_be_constant(const base::Location& where) {
    const std::string text = base::try_read_file(where.file).value_or("");
    const std::vector<std::string_view> lines = base::split_lines(text);
    const std::string_view line = where.line - 1U < lines.size() ? lines[where.line - 1] : "";
    return line.contains("constexpr") || line.contains("static_assert") ||
           line.contains("__shared__");
  }

  std::optional<Diagnostic> wrong_side_call(const Diagnostic& found) const {
    const auto note_with = [&](std::string_view words) {
      const auto note =
          std::find_if(found.notes.begin(), found.notes.end(),
                       [&](const auto& candidate) { return candidate.message.contains(words); });
      return note != found.notes.end() ? &*note : nullptr;
    };
    // Either the call is refused at once, or it proves to be reached from the device.
    const bool reached = found.message.starts_with("reference to __");
    const base::Related* callee = note_with(reached ? "declared here" : "not viable: call to __");
    if (callee == nullptr) return std::nullopt;
    const std::string& reason = reached ? found.message : callee->message;
    const bool host_callee = reason.contains("to __host__ function");
    if (!host_callee && !reason.contains("to __device__ function")) return std::nullopt;

    if (!is_users(found.where)) {
      if (!reached || !host_callee || !is_users(callee->where)) return std::nullopt;
      return Diagnostic{
          callee->where, true,
          "Thrust calls this function on the device, so it must be marked __device__"};
    }
    const std::string_view name = quoted_name(found.message);
    const bool unmarked = lies_in(callee->where.file, emulator_headers()) &&
                          !Path(callee->where.file).filename().native().contains("api");
    if (host_callee && (unmarked || may_be_constant(found.where))) return std::nullopt;
    return Diagnostic{found.where,
                      true,
                      host_callee
                          ? fmt::format("device code cannot call the __host__ function '{}'", name)
                          : fmt::format("host code cannot call the __device__ function '{}'", name),
                      {{callee->where, "mark it __host__ __device__ to use it on both sides"}}};
  }

  const std::vector<Path>& user_files_;
};

}  // namespace

Findings ask_clang(const Job& job, const Preprocessed& source, const Path& folder) {
  const rewrite::Tokens tokens(source.text);
  write_scratch(folder / "gate.ii", with_sides_forced(rewrite::to_clang_cuda(tokens)));
  const std::string prelude = with_sides_forced(source.prelude).append(device_declarations);
  std::vector<Diagnostic> diagnostics = read_as(Side::device, job, prelude, folder);
  if (may_hide_host_calls(tokens)) {
    std::ranges::copy_if(read_as(Side::host, job, prelude, folder), std::back_inserter(diagnostics),
                         is_in_host_code);
  }
  std::vector<Diagnostic> breaches;
  for (const Diagnostic& diagnostic : diagnostics) {
    if (auto breach = Judge(source.inputs).breach(diagnostic)) breaches.push_back(*breach);
  }
  return to_findings(breaches, source.inputs);
}

}  // namespace compiler
