#include <fmt/format.h>

#include "tools/base/process.hpp"
#include "tools/base/text.hpp"
#include "tools/compiler/host_compiler.hpp"
#include "tools/workbook/commands/commands.hpp"
#include "tools/workbook/core/card.hpp"
#include "tools/workbook/core/sanitizer.hpp"

namespace workbook {
namespace {

using base::Style;

void row(std::string_view state, Style style, std::string_view name, std::string_view text) {
  fmt::print("{} {:18} {}\n",
             base::styled(fmt::format("{:7}", state), style, base::wants_colour(stdout)), name,
             base::printable(text));
}

// The first line of --version that has a version in it.
std::string version_of(const Path& program) {
  const base::Exit exit = base::run({.arguments = {program, "--version"}});
  for (const std::string_view line : base::split_lines(exit.out)) {
    if (line.contains(".")) return std::string(line);
  }
  return "";
}

std::string install(const Project& project, std::string_view apt, std::string_view conda) {
  const Path environment = project.state_folder() / "env";
  const bool own_environment = std::filesystem::exists(environment);
  if (!apt.empty() && !own_environment && base::find_program("apt-get")) {
    return fmt::format("sudo apt-get install {}", apt);
  }
  return fmt::format("conda install {}-c conda-forge {}",
                     own_environment
                         ? fmt::format("-p '{}' ", std::filesystem::canonical(environment).string())
                         : "",
                     conda);
}

struct Part {
  std::string_view name;
  std::optional<Path> path;
  bool needed;
  std::string_view purpose, apt, conda;
};

// Returns false if it is needed and missing.
bool report(const Project& project, const Part& part) {
  if (!part.path) {
    row(part.needed ? "missing" : "absent", part.needed ? Style::red : Style::yellow, part.name,
        fmt::format("for {}: {}", part.purpose, install(project, part.apt, part.conda)));
    return !part.needed;
  }
  const bool folder = std::filesystem::is_directory(*part.path);
  row("ok", Style::green, part.name,
      folder ? part.path->string()
             : fmt::format("{} ({})", version_of(*part.path), part.path->string()));
  return true;
}

// Returns false if nvcc is there and compiles nothing.
bool report_host_compiler() {
  if (!compiler::toolchain().nvcc) return true;
  try {
    const std::vector<std::string> flags = compiler::find_host_compiler();
    if (!flags.empty()) row("ok", Style::green, "g++ for nvcc", flags.back());
    return true;
  } catch (const compiler::UnusableToolkit& error) {
    row("broken", Style::red, "nvcc", error.what());
    return false;
  }
}

void report_driver() {
  const int version = driver().cuda_version;
  if (version == 0) {
    row("absent", Style::yellow, "NVIDIA driver",
        "for a GPU: install your system's NVIDIA driver (under WSL, the one for Windows)");
    return;
  }
  row("ok", Style::green, "NVIDIA driver",
      fmt::format("supports CUDA {}.{}", version / 1000, version % 1000 / 10));
  if (driver().cards.empty()) {
    row("absent", Style::yellow, "GPU", "see nvidia-smi and CUDA_VISIBLE_DEVICES");
  }
  for (const Card& card : driver().cards) {
    row("ok", Style::green, "GPU",
        fmt::format("{}, {}, {} MiB", card.name, card.architecture, card.memory_bytes >> 20));
  }
}

}  // namespace

Outcome doctor(const Project& project) {
  using base::find_program;
  const compiler::Toolchain& tools = compiler::toolchain();
  const std::string cxx = base::variable("CXX");
  const std::vector<Part> parts{
      {"C++ compiler", find_program(cxx.empty() ? "c++" : cxx), true, "the checkers", "g++", "gxx"},
      {"ninja", find_program("ninja"), true, "the checkers", "ninja-build", "ninja"},
      {"clang", tools.clang, true, "the emulator", "clang", "clangxx"},
      {"Thrust", tools.thrust, true, "Thrust on the emulator", "libthrust-dev", "cccl"},
      {"nvcc", tools.nvcc, false, "a GPU", "", "cuda-nvcc cuda-libraries-dev"},
      {"compute-sanitizer", find_sanitizer(), false, "check --sanitize", "", "cuda-sanitizer-api"},
      {"gdb", find_program("gdb"), false, "run --debug", "gdb", "gdb"},
      {"gnuplot", find_program("gnuplot"), false, "plots", "gnuplot-nox", "gnuplot"},
      {"bubblewrap", find_program("bwrap"), false, "grade", "bubblewrap", "bubblewrap"},
      {"clangd", find_program("clangd"), false, "editors", "clangd", "clang-tools"},
  };
  bool complete = true;
  for (const Part& part : parts) complete = report(project, part) && complete;
  complete = report_host_compiler() && complete;
  report_driver();
  if (!complete) return Outcome::not_judged;
  fmt::print("\nChecks run on the emulator{}.\n",
             usable_card() ? " and then on the GPU" : ", which is all that the exercises need");
  return Outcome::passed;
}

}  // namespace workbook
