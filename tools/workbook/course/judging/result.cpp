#include "tools/workbook/course/judging/result.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <nlohmann/json.hpp>

namespace course {
namespace {

constexpr int version = 1;
constexpr std::array<std::string_view, 8> status_names{
    "graded", "missing", "empty", "compile-error", "misnamed", "doubled", "refused", "not-judged"};

}  // namespace

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StepMark, passed, kind, message)

std::string_view name_of(Status status) {
  return status_names.at(std::to_underlying(status));
}

bool Result::all_passed() const {
  return status == Status::graded && std::ranges::all_of(steps, &StepMark::passed);
}

void store_result(const base::Path& file, const Result& result) {
  nlohmann::json json{{"version", version},          {"status", name_of(result.status)},
                      {"feedback", result.feedback}, {"steps", result.steps},
                      {"inputs", result.inputs},     {"machine", result.machine}};
  if (result.speed) json["speed"] = *result.speed;
  base::write_file(file, json.dump(1, ' ', false, nlohmann::json::error_handler_t::replace));
}

std::optional<Result> load_result(const base::Path& file) {
  const std::optional<std::string> text = base::try_read_file(file);
  if (!text) return std::nullopt;
  try {
    const auto json = nlohmann::json::parse(*text);
    const auto* status = std::ranges::find(status_names, json.at("status").get<std::string>());
    if (json.at("version") != version || status == status_names.end()) return std::nullopt;
    Result result{.status = static_cast<Status>(status - status_names.begin())};
    json.at("feedback").get_to(result.feedback);
    json.at("steps").get_to(result.steps);
    json.at("inputs").get_to(result.inputs);
    json.at("machine").get_to(result.machine);
    if (json.contains("speed")) result.speed = json["speed"].get<double>();
    return result;
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

}  // namespace course
