#include "checks/tests/answer.hpp"

#include <algorithm>
#include <stdexcept>

#include <yaml-cpp/yaml.h>

#include "tools/base/text.hpp"

namespace check {
namespace {

std::string edited(std::string source, const YAML::Node& edits) {
  for (const YAML::Node& edit : edits) {
    const auto old_text = edit["replace"].as<std::string>();
    const std::size_t at = source.find(old_text);
    if (at == std::string::npos || at != source.rfind(old_text)) {
      throw std::runtime_error("this is not in the solution exactly once: " + old_text);
    }
    source.replace(at, old_text.size(), edit["with"].as<std::string>());
  }
  return source;
}

Answer load_answer(const base::Path& path, const std::string& solution) {
  if (path.extension() == ".cu") return {path.stem(), base::read_file(path)};
  const YAML::Node yaml = YAML::LoadFile(path);
  Answer answer{path.stem(), edited(solution, yaml["edits"])};
  if (answer.name.starts_with("right")) return answer;
  const std::optional<base::Kind> kind = base::kind_named(yaml["kind"].as<std::string>());
  if (!kind) throw std::runtime_error("no finding has that kind");
  answer.failure = Expectation{yaml["step"].as<int>(), *kind, yaml["says"].as<std::string>(""),
                               yaml["line"].as<std::string>("")};
  return answer;
}

}  // namespace

bool Expectation::met_by(const base::Finding& finding, const std::string& source) const {
  const std::vector<std::string_view> lines = base::split_lines(source);
  return finding.kind == kind && finding.severity == base::Severity::error &&
         (finding.message + "\n" + finding.detail).contains(says) && finding.where.line >= 1 &&
         finding.where.line <= std::ssize(lines) && lines[finding.where.line - 1].contains(line);
}

std::vector<Answer> load_answers(const workbook::Exercise& exercise) {
  const std::string solution = base::read_file(exercise.solution_file());
  std::vector<Answer> answers;
  for (const auto& entry :
       std::filesystem::directory_iterator(exercise.checks_folder() / "answers")) {
    try {
      answers.push_back(load_answer(entry.path(), solution));
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(entry.path().string() + ": " + error.what());
    }
  }
  std::ranges::sort(answers, {}, &Answer::name);
  return answers;
}

}  // namespace check
