#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "tools/base/text.hpp"
#include "tools/workbook/commands/json.hpp"
#include "tools/workbook/commands/program.hpp"
#include "tools/workbook/commands/warp_picture.hpp"

namespace workbook {
namespace {

using emu::KernelRecord;
using emu::LineTraffic;

void add_line(std::vector<LineTraffic>& lines, const LineTraffic& line) {
  const auto known = std::ranges::find(lines, line.where, &LineTraffic::where);
  if (known == lines.end()) return lines.push_back(line);
  known->traffic += line.traffic;
  known->samples.insert(known->samples.end(), line.samples.begin(), line.samples.end());
}

// One record for each kernel, however often and from wherever it was launched.
std::vector<KernelRecord> by_name(const std::vector<KernelRecord>& records) {
  std::vector<KernelRecord> kernels;
  for (const KernelRecord& record : records) {
    auto kernel = std::ranges::find(kernels, record.name, &KernelRecord::name);
    if (kernel == kernels.end()) kernel = kernels.insert(kernel, {.name = record.name});
    kernel->launches += record.launches;
    kernel->lane_steps += record.lane_steps;
    kernel->warp_steps += record.warp_steps;
    kernel->traffic += record.traffic;
    for (const LineTraffic& line : record.lines) add_line(kernel->lines, line);
  }
  for (KernelRecord& kernel : kernels) {
    std::ranges::sort(kernel.lines, {}, [](const LineTraffic& line) {
      return std::tie(line.where.file, line.where.line);
    });
  }
  return kernels;
}

std::string place_of(const base::Location& where) {
  return base::printable(fmt::format("{}:{}", Path(where.file).filename().string(), where.line));
}

void print_row(const std::string& name, const emu::Traffic& traffic) {
  const auto pair = [](emu::Count requests, emu::Count cost) {
    return requests == 0 ? fmt::format("{:>10} {:>10}", "-", "-")
                         : fmt::format("{:>10} {:>10}", requests, cost);
  };
  fmt::print("  {:22}{} {} {}\n", name, pair(traffic.load_requests, traffic.load_sectors),
             pair(traffic.store_requests, traffic.store_sectors),
             pair(traffic.shared_requests, traffic.bank_conflicts));
}

void print_worst_request(const KernelRecord& kernel, const Path& picture) {
  const emu::WarpSample* worst = nullptr;
  const base::Location* where = nullptr;
  for (const LineTraffic& line : kernel.lines) {
    for (const emu::WarpSample& sample : line.samples) {
      if (worst != nullptr && waste_of(sample) <= waste_of(*worst)) continue;
      worst = &sample;
      where = &line.where;
    }
  }
  if (worst == nullptr) return;
  base::write_file(picture, warp_svg(*worst));
  fmt::print("\n  {}, {}\n{}  Picture: {}\n", place_of(*where), base::printable(caption_of(*worst)),
             warp_text(*worst), base::display_path(picture));
}

void print_kernel(const KernelRecord& kernel, const Path& picture) {
  const double busy = 100.0 * kernel.lane_steps / std::max<emu::Count>(1, 32 * kernel.warp_steps);
  fmt::print(
      "\n{}  ({} {}, {:.0f}% of lanes busy)\n",
      base::styled(base::printable(kernel.name), base::Style::bold, base::wants_colour(stdout)),
      kernel.launches, kernel.launches == 1 ? "launch" : "launches", busy);
  fmt::print("  {:22}{:>21} {:>21} {:>21}\n", "", "global loads", "global stores", "shared memory");
  fmt::print("  {0:22}{1:>10} {2:>10} {1:>10} {2:>10} {1:>10} {3:>10}\n", "", "requests", "sectors",
             "conflicts");
  for (const LineTraffic& line : kernel.lines) print_row(place_of(line.where), line.traffic);
  if (kernel.lines.size() != 1) print_row("in all", kernel.traffic);
  print_worst_request(kernel, picture);
}

}  // namespace

Outcome profile(const Project& project, const ProgramOptions& options, bool json) {
  ProgramOptions on_emulator = options;
  on_emulator.backend = Backend::cpu;
  const compiler::Result program = build_program(project, on_emulator);
  if (program.output.empty()) {
    if (json) fmt::print("{}", profile_json({}, program.findings));
    return base::outcome_of(program.findings);
  }
  // With --json the program's output is captured, and passed on to standard error.
  base::Command command{.arguments = options.arguments,
                        .environment = {{"CUEMU_PROFILE", "1"}},
                        .interactive = !json};
  command.arguments.insert(command.arguments.begin(), program.output);
  const ProgramRun run = run_program(command);
  const std::vector<KernelRecord> kernels = by_name(run.report.trace.kernels);
  if (json) {
    fmt::print("{}", profile_json(kernels, run.report.findings));
    return run.outcome();
  }
  for (std::size_t i = 0; i < kernels.size(); ++i) {
    print_kernel(kernels[i],
                 project.state_folder() / "pictures" / fmt::format("warp-{}.svg", i + 1));
  }
  fmt::print("\n{}\n", kernels.empty() ? "No kernel ran."
                                       : "The counts are for the source as written: nvcc may merge "
                                         "or drop accesses. See notes/coalescing.md.");
  return run.outcome();
}

}  // namespace workbook
