#include "tools/emulator/tests/program.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>

#include "tools/base/text.hpp"

namespace suite {
namespace {

constexpr std::string_view record_indent = "//   ";

// Removes `prefix` from the front of `text`, if it is there.
bool consume(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

std::optional<std::string> record_title(std::string_view line) {
  for (const char* title : {output_record, counters_record, sanitizer_record}) {
    if (line == fmt::format("// {}:", title)) return title;
  }
  return std::nullopt;
}

Case& case_with(Program& program, std::string_view argument) {
  const auto found = std::ranges::find(program.cases, argument, &Case::argument);
  if (found != program.cases.end()) return *found;
  return program.cases.emplace_back(Case{.argument = std::string(argument)});
}

// `text` is ": KIND" or " with ARGUMENT: KIND".
void read_mark(Program& program, std::string_view text, int line, base::Severity severity) {
  const std::size_t colon = text.find(": ");
  const auto kind = colon == text.npos ? std::nullopt : base::kind_named(text.substr(colon + 2));
  if (!kind) {
    throw std::runtime_error(fmt::format("{}:{}: no such kind", program.path.string(), line));
  }
  std::string_view argument = text.substr(0, colon);
  consume(argument, " with ");
  case_with(program, argument).marks.push_back({line, *kind, severity});
}

void read_flags(Program& program, std::string_view text) {
  std::istringstream words{std::string(text)};
  for (std::string word; words >> word;) {
    std::string_view flag = word;
    if (consume(flag, "-I")) {
      program.job.include_folders.push_back(program.path.parent_path() / flag);
    } else if (consume(flag, "-D")) {
      program.job.defines.emplace_back(flag);
    } else {
      throw std::runtime_error(fmt::format("{}: unknown flag {}", program.path.string(), word));
    }
  }
}

void read_comment(Program& program, std::string_view comment, int line) {
  if (consume(comment, "error")) {
    read_mark(program, comment, line, base::Severity::error);
  } else if (consume(comment, "remark")) {
    read_mark(program, comment, line, base::Severity::remark);
  } else if (comment == "other access") {
    case_with(program, "").other_line = line;
  } else if (consume(comment, "Flags: ")) {
    read_flags(program, comment);
  } else if (consume(comment, "Environment: ")) {
    const std::size_t equals = comment.find('=');
    program.environment.emplace(comment.substr(0, equals), comment.substr(equals + 1));
  } else if (comment.starts_with("Not for the GPU: ")) {
    program.for_gpu = false;
  }
}

Program read_program(const base::Path& path) {
  Program program{.path = path, .job = {.sources = {path}}};
  const std::string text = base::read_file(path);
  Lines* record = nullptr;
  int number = 0;
  for (std::string_view line : base::split_lines(text)) {
    ++number;
    if (const auto title = record_title(line)) {
      record = &program.records[*title];
    } else if (record) {
      if (consume(line, record_indent)) record->emplace_back(line);
    } else {
      program.code += fmt::format("{}\n", line);
      const std::size_t slashes = line.rfind("// ");
      if (slashes != line.npos) read_comment(program, line.substr(slashes + 3), number);
    }
  }
  if (program.cases.empty()) program.cases.emplace_back();
  return program;
}

}  // namespace

base::Outcome Case::outcome() const {
  std::vector<base::Finding> findings;
  findings.reserve(marks.size());
  for (const Mark& mark : marks) findings.push_back({.kind = mark.kind, .severity = mark.severity});
  return base::outcome_of(findings);
}

base::Command Program::command(const base::Path& executable, const Case& run) const {
  base::Command command{
      .arguments = {executable}, .environment = environment, .time_limit = std::chrono::minutes(2)};
  if (!run.argument.empty()) command.arguments.push_back(run.argument);
  return command;
}

void Program::save() const {
  std::string text = fmt::format("{}\n", base::trimmed(code));
  for (const auto& [title, lines] : records) {
    text += fmt::format("\n// {}:\n", title);
    for (const std::string& line : lines) text += fmt::format("{}{}\n", record_indent, line);
  }
  base::write_file(path, text);
}

std::vector<Program> programs_in(std::string_view group) {
  std::vector<Program> programs;
  for (const auto& file : std::filesystem::directory_iterator(base::Path(PROGRAMS) / group)) {
    if (file.path().extension() == ".cu")
      programs.push_back(read_program(file.path().lexically_normal()));
  }
  std::ranges::sort(programs, {}, &Program::path);
  return programs;
}

Lines lines_of(std::string_view text) {
  const auto views = base::split_lines(text);
  return {views.begin(), views.end()};
}

std::string counters_line(std::string_view kernel, const emu::Traffic& traffic) {
  return fmt::format("{}: loads {}/{}, stores {}/{}, conflicts {}", kernel, traffic.load_requests,
                     traffic.load_sectors, traffic.store_requests, traffic.store_sectors,
                     traffic.bank_conflicts);
}

}  // namespace suite
