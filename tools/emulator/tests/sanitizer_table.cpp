#include "tools/emulator/tests/sanitizer_table.hpp"

#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace suite {
namespace {

struct Row {
  int runs = 0, found_by_any = 0;
  std::array<int, sanitizer_tools.size()> found_by{};

  void add(std::string_view record_line) {
    ++runs;
    bool found = false;
    for (std::size_t tool = 0; tool < found_by.size(); ++tool) {
      if (!record_line.contains(sanitizer_tools[tool])) continue;
      ++found_by[tool];
      found = true;
    }
    found_by_any += found;
  }

  // The emulator's columns are not measured here: they are what the tests require of it.
  std::string text(std::string_view label, int found_by_emulator) const {
    return fmt::format("| {} | {} | {} | {} | {} |\n", label, runs, found_by_emulator, found_by_any,
                       fmt::join(found_by, " | "));
  }
};

// Calls visit(case, its line of the record) for each run that was made on the GPU.
template <typename Visit>
void for_each_run(std::string_view group, Visit visit) {
  for (const Program& program : programs_in(group)) {
    const auto record = program.records.find(sanitizer_record);
    if (record == program.records.end()) continue;
    for (std::size_t i = 0; i < program.cases.size(); ++i) {
      visit(program.cases[i], record->second.at(i));
    }
  }
}

}  // namespace

std::string sanitizer_line(const Case& run, const Lines& tools) {
  const std::string found = tools.empty() ? "nothing" : fmt::format("{}", fmt::join(tools, ", "));
  return run.argument.empty() ? found : fmt::format("{}: {}", run.argument, found);
}

std::string sanitizer_table() {
  std::map<base::Kind, Row> by_kind;
  Row faulty, sound;
  for_each_run("faulty", [&](const Case& run, std::string_view line) {
    by_kind[run.marks.at(0).kind].add(line);
    faulty.add(line);
  });
  for_each_run("sound", [&](const Case&, std::string_view line) { sound.add(line); });

  std::string table = fmt::format(
      "| Mistake | Programs | Emulator | compute-sanitizer | {} |\n"
      "|---|--:|--:|--:|--:|--:|--:|--:|\n",
      fmt::join(sanitizer_tools, " | "));
  for (const auto& [kind, row] : by_kind) {
    table += row.text(fmt::format("`{}`", base::name_of(kind)), row.runs);
  }
  return table + faulty.text("**All**", faulty.runs) + sound.text("None (false alarms)", 0);
}

}  // namespace suite
