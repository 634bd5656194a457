// A finding: one thing that is wrong with a piece of CUDA code, and where.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace base {

// In JSON a kind is its name with hyphens: "out-of-bounds".
enum class Kind {
  // The code could not be judged.
  unsupported,  // a CUDA feature that the emulator lacks
  too_large,    // past one of the emulator's limits
  // Found by the compilers.
  compile_error,
  // Found by the emulator.
  out_of_bounds,
  misaligned,
  host_pointer,    // host memory used on the device
  device_pointer,  // device memory used on the host
  wrong_device,
  use_after_free,
  invalid_free,
  leak,
  unset_memory,
  data_race,    // between the threads of one grid
  stream_race,  // between streams
  child_race,   // between a parent grid and its child
  not_waited,   // between the host and unfinished work
  barrier_divergence,
  warp_mask,
  deadlock,
  endless_loop,
  launch_failed,
  launch_limit,   // too many pending child launches
  child_pointer,  // a local or shared pointer given to a child grid
  api_error,
  overlap,  // an algorithm's output overlaps its input
  non_associative,
  arithmetic,
  timing,
  assertion,
  crash,
  // Found by a checker.
  timeout,
  early_exit,
  missing_function,
  wrong_output,
  technique,
};

enum class Severity { remark, error };

struct Location {
  std::string file;
  int line = 0;  // 0 when no one line is at fault

  bool operator==(const Location&) const = default;
};

// A second place that a finding involves, such as the other access of a race.
struct Related {
  Location where;
  std::string message;
};

struct Finding {
  Kind kind = Kind::crash;
  Location where;
  std::string message;  // one line in lower case: "data race on hits[2210] in global memory"
  std::string detail;   // a sentence or two on the cause
  std::vector<Related> related;
  Severity severity = Severity::error;
};

// The values are the exit status of every command, and a larger one overrides a smaller.
enum class Outcome { passed = 0, wrong = 1, not_judged = 2 };

Outcome outcome_of(const std::vector<Finding>& findings);

std::string_view name_of(Kind kind);
std::optional<Kind> kind_named(std::string_view name);

// "file:line: error: message", the quoted source line, the related places and the detail. Paths
// below the working directory are shown relative to it, and control characters are escaped.
std::string render(const Finding& finding, bool colour);

void to_json(nlohmann::json& json, const Finding& finding);
void from_json(const nlohmann::json& json, Finding& finding);

}  // namespace base
