#include "tools/emulator/runtime/reports/arithmetic.hpp"

#include "tools/emulator/runtime/memory/names.hpp"
#include "tools/emulator/runtime/reports/findings.hpp"
#include "tools/emulator/runtime/scheduler/scheduler.hpp"

namespace emu {
namespace {

void note_overflow(Pc from) {
  if (in_kernel()) running.thread->overflowed_at = site_of(from);
}

}  // namespace

void blame_overflow(const std::string& effect) {
  if (!in_kernel() || running.thread->overflowed_at == 0) return;
  Finding finding = finding_at(
      {pc_of(running.thread->overflowed_at)}, Kind::arithmetic,
      "signed integer overflow before an access goes out of bounds",
      fmt::format("{} computes a value that does not fit its type; an int ends at 2147483647. If "
                  "it feeds the index, convert to size_t before multiplying, not after.",
                  capitalised(running_name())));
  const Finding access = finding_here(Kind::out_of_bounds, effect, "");
  finding.related.push_back({access.where, effect});
  finding.related.insert(finding.related.end(), access.related.begin(), access.related.end());
  fatal(finding);
}

EMU_EXPORT void __ubsan_handle_add_overflow() {
  note_overflow(EMU_CALLER);
}

EMU_EXPORT void __ubsan_handle_sub_overflow() {
  note_overflow(EMU_CALLER);
}

EMU_EXPORT void __ubsan_handle_mul_overflow() {
  note_overflow(EMU_CALLER);
}

EMU_EXPORT void __ubsan_handle_negate_overflow() {}
EMU_EXPORT void __ubsan_handle_divrem_overflow() {}

}  // namespace emu
