#include "tools/compiler/gate.hpp"

#include <algorithm>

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

// Where clang objects to the same line as nvcc, it explains better.
Findings in_clangs_words(Findings errors, const Findings& own) {
  for (base::Finding& error : errors) {
    const auto twin = std::find_if(own.begin(), own.end(), [&](const base::Finding& finding) {
      return (finding.where == error.where || error.where.line == 0) &&
             !contains(finding.message, "cuemu");
    });
    if (is_wrong(own) && twin != own.end()) error = *twin;
  }
  return errors;
}

}  // namespace

Gate::Gate(const Job& job, const Path& source, const Path& folder)
    : job_(job), source_(source), folder_(folder) {
  if (is_cuda(source) && nvcc_is_gate()) {
    verdict_ = std::async(std::launch::async, ask_nvcc, job, source, folder, Passes::device);
  }
}

void Gate::read(const Preprocessed& preprocessed) {
  preprocessed_ = &preprocessed;
  if (is_cuda(source_) && !nvcc_is_gate() && preprocessed.ok) {
    verdict_ = std::async(std::launch::async, ask_clang, job_, std::cref(preprocessed), folder_);
  }
}

Findings Gate::settle(const Findings& own) {
  if (!verdict_.valid()) return own;
  if (nvcc_is_gate()) return settle_with_nvcc(own);
  const Findings verdict = verdict_.get();
  return has_errors(verdict) && !has_errors(own) ? verdict : own;
}

// nvcc has the last word on what is CUDA.
Findings Gate::settle_with_nvcc(const Findings& own) {
  Findings verdict = verdict_.get();
  if (is_wrong(own) && !has_errors(verdict)) {
    verdict = ask_nvcc(job_, source_, folder_, Passes::both);
    if (!has_errors(verdict)) {
      return {unsupported(own[0].where, "this code, which nvcc accepts: " + own[0].message)};
    }
  }
  if (has_errors(own) && !has_errors(verdict)) return own;

  // When a __host__ __device__ function calls a host function, nvcc only warns, and builds a kernel
  // that does not work. clang can tell whether a kernel gets there, and names the user's line.
  const bool calls_host = std::any_of(verdict.begin(), verdict.end(), [](const auto& finding) {
    return contains(finding.message, "calling a __host__ function") ||
           contains(finding.message, "calling a constexpr __host__ function");
  });
  const bool placed = has_errors(verdict) && verdict[0].where.line > 0;
  if (calls_host && !placed && preprocessed_->ok) {
    if (Findings errors = ask_clang(job_, *preprocessed_, folder_); has_errors(errors))
      return errors;
  }
  if (has_errors(verdict)) return in_clangs_words(verdict, own);

  // Of nvcc's warnings, those about qualifiers add something.
  Findings remarks = own;
  std::copy_if(verdict.begin(), verdict.end(), std::back_inserter(remarks),
               [](const base::Finding& remark) { return contains(remark.message, " __"); });
  return remarks;
}

}  // namespace compiler
