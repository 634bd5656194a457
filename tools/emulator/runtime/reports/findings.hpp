// Places findings on the user's lines and sends them out, each once.
#pragma once

#include <string>
#include <string_view>

#include <fmt/format.h>

#include "tools/base/finding.hpp"
#include "tools/emulator/runtime/reports/stack.hpp"

namespace emu {

using base::Finding;
using base::Kind;
using base::Severity;
struct Setting;

// On the stack's innermost line. When that is in a header, its callers in other files are related.
Finding finding_at(const Stack& stack, Kind kind, std::string message, std::string detail);
// On the line that is running, or else the line that launched it.
Finding finding_here(Kind kind, std::string message, std::string detail);
Stack stack_here();
Stack with_launch(Stack stack);  // in a kernel, the calls that launched it come after its own

std::string grouped(std::uint64_t number);  // "1,000,000"

base::Location location_of(const Stack& stack);
void add_related(Finding& finding, const Stack& stack, std::string message);
Finding as_remark(Finding finding);

void report(const Finding& finding);
void report_cause(const Finding& finding);  // without looking for earlier causes
[[noreturn]] void fatal(const Finding& finding);
[[noreturn]] void end_process();  // with the status of what was reported
[[noreturn]] void refuse(const Stack& stack, std::string message, std::string_view unit,
                         const Setting& limit);

// Shown, as a remark, only if the code goes on to fail: it may be why.
void suspect(const Finding& finding);
void report_suspicions();

// The trace, and the findings when there is a file for them. False when there is none.
bool write_record(const std::string& record);
bool has_report_file();

base::Outcome outcome();  // of all that was reported
void forget_findings();

}  // namespace emu
