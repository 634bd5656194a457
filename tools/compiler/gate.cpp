#include "tools/compiler/gate.hpp"

#include <algorithm>
#include <cstdlib>

#include "tools/compiler/host_compiler.hpp"
#include "tools/compiler/nvcc.hpp"
#include "tools/compiler/unsupported.hpp"

namespace compiler {
namespace {

bool nvcc_is_gate() {
  const std::string choice = variable("WORKBOOK_GATE");
  return choice.empty() ? toolchain().nvcc.has_value() : choice == "nvcc";
}

bool is_wrong(const Findings& findings) {
  return base::outcome_of(findings) == base::Outcome::wrong;
}

bool only_linker_objects(const base::Finding& error) {
  return error.message.starts_with("host code cannot use");
}

// Where clang objects to the same place as nvcc, it explains better. A missing semicolon, for one,
// nvcc puts on the following line.
Findings in_clangs_words(const Findings& errors, const Findings& own) {
  const base::Location& place = errors[0].where;
  const bool agree = is_wrong(own) && !own[0].message.contains("cuemu") &&
                     (place.line == 0 || (own[0].where.file == place.file &&
                                          std::abs(own[0].where.line - place.line) <= 3));
  return agree ? own : errors;
}

}  // namespace

Gate::Gate(const Job& job, const Path& source, const Path& folder)
    : job_(job), source_(source), folder_(folder) {
  if (is_cuda(source) && nvcc_is_gate()) {
    nvcc_ = std::async(std::launch::async, ask_nvcc, job, source, folder, Passes::device);
  }
}

void Gate::read(const Preprocessed& preprocessed) {
  if (is_cuda(source_) && preprocessed.ok) {
    clang_ = std::async(std::launch::async, ask_clang, job_, std::cref(preprocessed), folder_);
  }
}

Findings Gate::settle(const Findings& own) {
  const Findings breaches = clang_.valid() ? clang_.get() : Findings();
  try {
    if (nvcc_.valid()) return settle_with_nvcc(own, breaches);
  } catch (const UnusableToolkit&) {  // NOLINT(bugprone-empty-catch): clang judges alone then
  }
  return has_errors(own) || breaches.empty() ? own : breaches;
}

Findings Gate::settle_with_nvcc(const Findings& own, const Findings& breaches) {
  Findings verdict = nvcc_.get();
  // When a __host__ __device__ function calls a host function, nvcc only warns, and builds a kernel
  // that does not work. Inside Thrust it rejects the call, but names no line of the user's.
  const bool calls_host = std::any_of(verdict.begin(), verdict.end(), [](const auto& finding) {
    return finding.message.contains("__host__ function");
  });
  if (calls_host && !breaches.empty() && !is_wrong(own)) return breaches;

  // Only the pass for the host sees some errors, such as a call of a device function from the host.
  if (!has_errors(verdict) && (is_wrong(own) || !breaches.empty())) {
    verdict = ask_nvcc(job_, source_, folder_, Passes::both);
  }
  if (has_errors(verdict)) return in_clangs_words(verdict, is_wrong(own) ? own : breaches);
  if (is_wrong(own) && !only_linker_objects(own[0])) {
    return {unsupported(own[0].where, "this code, which nvcc accepts: " + own[0].message)};
  }
  if (has_errors(own)) return own;

  // Of nvcc's warnings, those about qualifiers add something.
  Findings remarks = own;
  std::copy_if(verdict.begin(), verdict.end(), std::back_inserter(remarks),
               [](const base::Finding& remark) { return remark.message.contains(" __"); });
  return remarks;
}

}  // namespace compiler
