#include "tools/base/finding.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include <nlohmann/json.hpp>

namespace base {
namespace {

// In the order of the enumeration.
constexpr auto kind_names = std::to_array<std::string_view>({
    "unsupported",
    "too-large",
    "compile-error",
    "out-of-bounds",
    "misaligned",
    "host-pointer",
    "device-pointer",
    "wrong-device",
    "use-after-free",
    "invalid-free",
    "leak",
    "unset-memory",
    "data-race",
    "stream-race",
    "child-race",
    "not-waited",
    "barrier-divergence",
    "warp-mask",
    "deadlock",
    "endless-loop",
    "launch-failed",
    "launch-limit",
    "child-pointer",
    "api-error",
    "overlap",
    "non-associative",
    "arithmetic",
    "timing",
    "assertion",
    "crash",
    "timeout",
    "early-exit",
    "missing-function",
    "wrong-output",
    "technique",
});
static_assert(kind_names.size() == static_cast<std::size_t>(Kind::technique) + 1);

Outcome outcome_of(const Finding& finding) {
  if (finding.severity == Severity::remark) return Outcome::passed;
  const bool judged = finding.kind != Kind::unsupported && finding.kind != Kind::too_large;
  return judged ? Outcome::wrong : Outcome::not_judged;
}

}  // namespace

Outcome outcome_of(const std::vector<Finding>& findings) {
  Outcome outcome = Outcome::passed;
  for (const Finding& finding : findings) outcome = std::max(outcome, outcome_of(finding));
  return outcome;
}

std::string_view name_of(Kind kind) {
  return kind_names.at(std::to_underlying(kind));
}

std::optional<Kind> kind_named(std::string_view name) {
  const auto found = std::find(kind_names.begin(), kind_names.end(), name);
  if (found == kind_names.end()) return std::nullopt;
  return static_cast<Kind>(found - kind_names.begin());
}

void to_json(nlohmann::json& json, const Finding& finding) {
  json["kind"] = name_of(finding.kind);
  json["severity"] = finding.severity == Severity::remark ? "remark" : "error";
  json["file"] = finding.where.file;
  json["line"] = finding.where.line;
  json["message"] = finding.message;
  json["detail"] = finding.detail;
  json["related"] = nlohmann::json::array();
  for (const auto& [where, message] : finding.related) {
    json["related"].push_back({{"file", where.file}, {"line", where.line}, {"message", message}});
  }
}

void from_json(const nlohmann::json& json, Finding& finding) {
  const auto location = [](const nlohmann::json& from) {
    return Location{from.at("file").get<std::string>(), from.at("line").get<int>()};
  };
  const std::optional<Kind> kind = kind_named(json.at("kind").get<std::string>());
  if (!kind) throw std::runtime_error("unknown kind of finding: " + json.at("kind").dump());
  finding.kind = *kind;
  finding.severity = json.at("severity") == "remark" ? Severity::remark : Severity::error;
  finding.where = location(json);
  json.at("message").get_to(finding.message);
  json.at("detail").get_to(finding.detail);
  finding.related.clear();
  for (const nlohmann::json& related : json.at("related")) {
    finding.related.push_back({location(related), related.at("message").get<std::string>()});
  }
}

}  // namespace base
