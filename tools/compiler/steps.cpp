#include "tools/compiler/steps.hpp"

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <stdexcept>

#include <fmt/format.h>

namespace compiler {
namespace {

std::chrono::seconds time_limit() {
  const long seconds = std::strtol(variable("WORKBOOK_COMPILE_SECONDS").c_str(), nullptr, 10);
  return std::chrono::seconds(seconds > 0 ? std::min(seconds, 86400L) : 300);
}

[[noreturn]] void refuse(std::string message, std::string detail, const Path& blamed = {}) {
  throw Refusal{{.kind = base::Kind::too_large,
                 .where = {blamed},
                 .message = std::move(message),
                 .detail = std::move(detail)}};
}

}  // namespace

base::Exit run_tool(const Arguments& arguments, const Path& folder,
                    std::map<std::string, std::string> environment) {
  environment["LC_ALL"] = "C";
  environment["TMPDIR"] = ".";
  // 4 GiB of memory, and files of 512 MiB. A stricter limit that is already set stays.
  const std::string limits = R"({ ulimit -d 4194304; ulimit -f 1048576; } 2>&-; exec "$@")";
  const base::Exit exit = base::run(
      {.arguments = Arguments{"/bin/sh", "-c", limits, "sh"}.add_all(arguments.words()).words(),
       .environment = std::move(environment),
       .directory = folder,
       .time_limit = time_limit()});
  if (exit.timed_out) {
    refuse(fmt::format("compiling took more than {} s", time_limit().count()),
           "Set WORKBOOK_COMPILE_SECONDS to allow longer.");
  }
  const bool exhausted = exit.err.contains("ERROR: out of memory") ||
                         exit.err.contains("cc1plus: out of memory") ||
                         exit.err.contains("size limit exceeded") || exit.signal == SIGXFSZ;
  if (!exit.ok() && exhausted) {
    refuse("compiling needs more than 4 GiB of memory or 512 MiB of disk",
           "Look for a macro, a template or an #include that expands without end.");
  }
  return exit;
}

void throw_breakdown(const std::string& tool, const base::Exit& exit) {
  throw std::runtime_error(fmt::format("{} broke down with status {}:\n{}", tool, exit.status,
                                       (exit.err + exit.out).substr(0, 2000)));
}

void require_size(const Path& file, std::uintmax_t limit, const Path& blamed) {
  std::error_code error;
  if (std::filesystem::file_size(file, error) <= limit || error) return;
  refuse(fmt::format("the source is larger than {} MiB{}", limit >> 20,
                     file == blamed ? "" : " once its macros and headers are expanded"),
         "Read large data from a file when the program runs.", blamed);
}

bool is_cuda(const Path& source) {
  const Path extension = source.extension();
  return extension != ".c" && extension != ".cpp" && extension != ".cc" && extension != ".cxx";
}

bool has_errors(const Findings& findings) {
  return base::outcome_of(findings) != base::Outcome::passed;
}

}  // namespace compiler
