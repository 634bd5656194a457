#include "tools/base/verdict.hpp"

#include <nlohmann/json.hpp>

namespace base {

void to_json(nlohmann::json& json, const StepVerdict& verdict) {
  json["findings"] = verdict.findings;
  json["trial"] = verdict.trial;
  json["output"] = verdict.output;
  json["pictures"] = verdict.pictures;
}

std::string serialise(const StepVerdict& verdict) {
  return nlohmann::json(verdict).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

StepVerdict parse_step_verdict(std::string_view text) {
  const auto json = nlohmann::json::parse(text);
  StepVerdict verdict;
  json.at("findings").get_to(verdict.findings);
  json.at("trial").get_to(verdict.trial);
  json.at("output").get_to(verdict.output);
  json.at("pictures").get_to(verdict.pictures);
  return verdict;
}

}  // namespace base
