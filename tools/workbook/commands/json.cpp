#include "tools/workbook/commands/json.hpp"

#include <nlohmann/json.hpp>

namespace workbook {
namespace {

using nlohmann::json;

std::string text_of(const json& value) {
  return value.dump(2, ' ', false, json::error_handler_t::replace) + "\n";
}

json findings_json(std::vector<base::Finding> findings) {
  for (base::Finding& finding : findings) {
    finding.where.file = base::display_path(finding.where.file);
    for (base::Related& other : finding.related) {
      other.where.file = base::display_path(other.where.file);
    }
  }
  return findings;
}

json step_json(const StepResult& result) {
  json step = result.verdict;
  step["findings"] = findings_json(result.verdict.findings);
  step["number"] = result.step->number;
  step["name"] = result.step->name;
  step["points"] = result.step->points;
  step["passed"] = result.outcome() == Outcome::passed;
  step["judged"] = result.outcome() != Outcome::not_judged;
  return step;
}

json traffic_json(const emu::Traffic& traffic) {
  return {{"load_requests", traffic.load_requests},     {"load_sectors", traffic.load_sectors},
          {"store_requests", traffic.store_requests},   {"store_sectors", traffic.store_sectors},
          {"shared_requests", traffic.shared_requests}, {"bank_conflicts", traffic.bank_conflicts}};
}

}  // namespace

std::string verdicts_json(const std::vector<Verdict>& verdicts) {
  json list = json::array();
  for (const Verdict& verdict : verdicts) {
    json& entry = list.emplace_back();
    entry["exercise"] = verdict.exercise->name;
    entry["file"] = base::display_path(verdict.file);
    entry["seed"] = verdict.seed;
    entry["passed"] = verdict.outcome() == Outcome::passed;
    entry["warnings"] = findings_json(verdict.warnings);
    for (const Backend backend : verdict.backends) entry["backends"].push_back(name_of(backend));
    for (const StepResult& result : verdict.steps) entry["steps"].push_back(step_json(result));
  }
  return text_of(list);
}

std::string profile_json(const std::vector<emu::KernelRecord>& kernels,
                         const std::vector<base::Finding>& findings) {
  json profile;
  profile["findings"] = findings_json(findings);
  profile["kernels"] = json::array();
  for (const emu::KernelRecord& kernel : kernels) {
    json& entry = profile["kernels"].emplace_back(traffic_json(kernel.traffic));
    entry["name"] = kernel.name;
    entry["launches"] = kernel.launches;
    entry["lines"] = json::array();
    for (const emu::LineTraffic& traffic : kernel.lines) {
      json& line = entry["lines"].emplace_back(traffic_json(traffic.traffic));
      line["file"] = base::display_path(traffic.where.file);
      line["line"] = traffic.where.line;
    }
  }
  return text_of(profile);
}

}  // namespace workbook
