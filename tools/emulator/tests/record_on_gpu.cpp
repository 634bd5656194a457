// Runs the test programs on a real GPU, plainly and under NVIDIA's tools, and writes what they gave
// into their files. The arguments name the programs to run; with none, all are run.
#include <algorithm>
#include <atomic>
#include <cstdio>
#include <iomanip>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tools/base/parallel.hpp"
#include "tools/base/text.hpp"
#include "tools/emulator/tests/program.hpp"
#include "tools/emulator/tests/sanitizer_table.hpp"

namespace suite {
namespace {

base::Exit run_under(const Lines& tool, base::Command command) {
  command.arguments.insert(command.arguments.begin(), tool.begin(), tool.end());
  base::Exit exit = base::run(command);
  if (exit.timed_out) throw std::runtime_error("the run did not end");
  return exit;
}

bool expects(const Case& run, base::Kind kind) {
  return std::ranges::count(run.marks, kind, &Mark::kind) > 0;
}

// racecheck looks only at shared memory, and synccheck only at barriers and warp operations.
bool applies(std::string_view tool, const Program& program) {
  const auto has = [&](std::string_view word) { return program.code.contains(word); };
  if (tool == "racecheck") return has("__shared__");
  if (tool == "synccheck") return has("__sync") || has("_sync(");
  return true;
}

// Refusing the program, or noting that the host crashed, is not finding its mistake.
bool sanitizer_reports(const std::string& tool, const Case& run, const base::Command& command) {
  Lines arguments = {"compute-sanitizer", "--tool", tool};
  if (tool == "memcheck") {
    // The leak check takes every __managed__ variable for a leak, so it is on only where it helps.
    const char* leaks = expects(run, base::Kind::leak) ? "full" : "no";
    arguments.insert(arguments.end(),
                     {"--track-stream-ordered-races", "all", "--leak-check", leaks});
  }
  const std::string log = run_under(arguments, command).out;
  if (log.contains("Device not supported") || !log.contains(" SUMMARY: ")) {
    throw std::runtime_error("compute-sanitizer did not run it:\n" + log);
  }
  if (log.contains("is not supported by the selected tool")) return false;
  return !log.contains(tool == "racecheck" ? "RACECHECK SUMMARY: 0 " : "ERROR SUMMARY: 0 ");
}

Lines sanitize(const Program& program, const base::Path& executable) {
  Lines record;
  for (const Case& run : program.cases) {
    Lines tools;
    for (const char* tool : sanitizer_tools) {
      if (applies(tool, program) &&
          sanitizer_reports(tool, run, program.command(executable, run))) {
        tools.emplace_back(tool);
      }
    }
    record.push_back(sanitizer_line(run, tools));
  }
  return record;
}

// Nsight Compute quotes every field.
Lines csv_fields(std::string_view line) {
  std::istringstream stream{std::string(line)};
  Lines fields;
  for (std::string field; stream >> std::quoted(field); stream.ignore()) fields.push_back(field);
  return fields;
}

Lines profile(const base::Command& command) {
  const Lines metrics = {
      "l1tex__t_requests_pipe_lsu_mem_global_op_ld.sum",
      "l1tex__t_sectors_pipe_lsu_mem_global_op_ld.sum",
      "l1tex__t_requests_pipe_lsu_mem_global_op_st.sum",
      "l1tex__t_sectors_pipe_lsu_mem_global_op_st.sum",
      "l1tex__data_bank_conflicts_pipe_lsu_mem_shared_op_ld.sum",
      "l1tex__data_bank_conflicts_pipe_lsu_mem_shared_op_st.sum",
  };
  const base::Exit exit = run_under({"ncu", "--clock-control", "none", "--csv", "--page", "raw",
                                     "--metrics", fmt::format("{}", fmt::join(metrics, ","))},
                                    command);
  if (!exit.ok()) throw std::runtime_error("ncu failed:\n" + exit.out + exit.err);

  Lines titles, record;
  for (std::string_view line : base::split_lines(exit.out)) {
    if (!line.starts_with('"')) continue;
    const Lines fields = csv_fields(line);
    if (titles.empty()) {
      titles = fields;
      continue;
    }
    const auto field = [&](std::string_view title) {
      return fields.at(std::ranges::find(titles, title) - titles.begin());
    };
    const auto count = [&](int metric) {
      std::string digits = field(metrics[metric]);
      std::erase(digits, ',');
      return emu::Count{std::stoull(digits)};
    };
    std::string kernel = field("Kernel Name");  // "void transpose<0>(const float *, float *)"
    if (kernel.empty()) continue;               // the row of units
    kernel.erase(kernel.find('('));
    kernel.erase(0, kernel.find(' ') + 1);
    record.push_back(counters_line(kernel, {.load_requests = count(0),
                                            .load_sectors = count(1),
                                            .store_requests = count(2),
                                            .store_sectors = count(3),
                                            .bank_conflicts = count(4) + count(5)}));
  }
  return record;
}

void record(Program program) {
  program.job.backend = compiler::Backend::gpu;
  program.job.architecture = "native";
  const compiler::Result built = compiler::compile(program.job);
  if (built.output.empty()) throw std::runtime_error(base::render(built.findings.at(0), false));

  const base::Command command = program.command(built.output, program.cases.front());
  if (program.records.contains(counters_record)) {
    program.records[counters_record] = profile(command);
  } else {
    if (program.records.contains(output_record)) {
      const base::Exit exit = run_under({}, command);
      if (!exit.ok()) throw std::runtime_error("the run failed:\n" + exit.err);
      program.records[output_record] = lines_of(exit.out);
    }
    program.records[sanitizer_record] = sanitize(program, built.output);
  }
  program.save();
}

// Records a group's chosen programs on all cores, and returns how many of them failed.
int record_group(std::string_view group, const Lines& chosen) {
  std::vector<Program> programs = programs_in(group);
  std::erase_if(programs, [&](const Program& program) {
    return !program.for_gpu || (!chosen.empty() && std::ranges::count(chosen, program.name()) == 0);
  });
  std::atomic<int> failures = 0;
  base::parallel_for(programs.size(), [&](std::size_t i) {
    try {
      record(programs[i]);
      fmt::print(stderr, "recorded {}/{}\n", group, programs[i].name());
    } catch (const std::exception& error) {
      fmt::print(stderr, "{}: error: {}\n", programs[i].path.string(), error.what());
      ++failures;
    }
  });
  return failures;
}

}  // namespace
}  // namespace suite

int main(int count, char** arguments) {
  for (const char* tool : {"nvcc", "compute-sanitizer", "ncu"}) {
    if (base::find_program(tool)) continue;
    fmt::print(stderr, "error: recording needs a GPU and {} in PATH\n", tool);
    return 2;
  }
  const suite::Lines chosen(arguments + 1, arguments + count);
  int failures = 0;
  // The profiler has the card to itself, since other programs slow it greatly.
  for (const char* group : {"counters", "sound", "faulty", "../library/sound"}) {
    failures += suite::record_group(group, chosen);
  }
  fmt::print("{}", suite::sanitizer_table());
  return failures == 0 ? 0 : 1;
}
