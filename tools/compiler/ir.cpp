#include "tools/compiler/ir.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include <fmt/format.h>

#include "tools/base/text.hpp"
#include "tools/compiler/steps.hpp"

namespace compiler {
namespace {

// "#3" in `define void @f() #3 {` and in `attributes #3 = {`.
std::string_view attribute_group(std::string_view line) {
  const std::size_t at = line.rfind(" #");
  return at == std::string_view::npos ? std::string_view()
                                      : line.substr(at + 1, line.find(' ', at + 1) - at - 1);
}

// The smallest alignment of the pointers among `arguments`.
unsigned alignment_in(std::string_view arguments) {
  constexpr std::string_view label = " align ";
  unsigned smallest = 16;
  for (std::size_t at = arguments.find(label); at != std::string_view::npos;
       at = arguments.find(label, at + 1)) {
    unsigned alignment = 1;
    std::from_chars(arguments.data() + at + label.size(), arguments.end(), alignment);
    smallest = std::min(smallest, alignment);
  }
  return smallest;
}

// call void @llvm.memcpy.p0.p0.i64(ptr align 16 %1, ptr align 16 %2, i64 16, i1 false), !dbg !3
std::string as_copy(std::string_view line) {
  const std::size_t open = line.find('(');
  const std::size_t last = line.rfind(", i1 ");
  const std::string_view arguments = line.substr(open + 1, last - open - 1);
  return fmt::format("  call void @cuemu_copy({}, i64 {}{}", arguments, alignment_in(arguments),
                     line.substr(line.find(')', last)));
}

// The rewrite tags the static variables that it adds, and their guards get the tag too.
bool names_own_static(std::string_view line) {
  return line.contains("B5cuemu");
}

bool is_hidden_access(std::string_view line) {
  const bool load = line.contains(" = load ");
  if ((!load && !line.starts_with("  store ")) || line.contains(" atomic ")) return false;
  const bool built_in = line.contains("@cuemu_thread_index") || line.contains("@cuemu_block_") ||
                        line.contains("@cuemu_grid_size");
  return names_own_static(line) || (built_in && line.contains(" = load i32, "));
}

// Atomic accesses are not instrumented, and cost no more than plain ones.
std::string as_atomic(std::string_view line) {
  const std::string atomic =
      replaced(replaced(line, " load ", " load atomic "), "  store ", "  store atomic ");
  return replaced(atomic, ", align ", " monotonic, align ");
}

// In `%5 = shl i32 %3, %4, !dbg !9` a count past the width gives 0 or the sign on a GPU, where a
// CPU wraps the count. Returns nothing for other lines, and for a constant count.
std::optional<std::string> as_clamped_shift(std::string_view line, std::size_t number) {
  const std::size_t equals = line.find(" = ");
  const std::string_view operation =
      line.substr(equals + 3, line.find(' ', equals + 3) - equals - 3);
  if (operation != "shl" && operation != "lshr" && operation != "ashr") return std::nullopt;
  const std::size_t type = std::min(line.find(" i32 "), line.find(" i64 "));
  const std::size_t comma = line.find(", %");
  if (type == std::string_view::npos || comma == std::string_view::npos || line.contains("<"))
    return std::nullopt;
  const std::size_t rest = std::min(line.find(',', comma + 1), line.size());
  const std::string_view bits = line.substr(type + 2, 2);
  const std::string_view value = line.substr(type + 5, comma - type - 5);
  return fmt::format(
      "  %fits.{0} = icmp ult i{1} {4}, {1}{5}\n"
      "  %shifted.{0} = {2} i{1} {3}, {4}{5}\n"
      "  %sign.{0} = ashr i{1} {6}, {7}{5}\n"
      "{8} = select i1 %fits.{0}, i{1} %shifted.{0}, i{1} %sign.{0}{5}",
      number, bits, operation, value, line.substr(comma + 2, rest - comma - 2), line.substr(rest),
      operation == "ashr" ? value : "0", bits == "32" ? 31 : 63, line.substr(0, equals));
}

// The instrumentation counts no step in a block that is a whole loop, as in `while (true) {}`.
bool jumps_to(std::string_view line, std::string_view label) {
  constexpr std::string_view jump = "  br label %";
  return line.starts_with(jump) && line.substr(jump.size(), line.find(',') - jump.size()) == label;
}

std::string step_before(std::string_view jump) {
  const std::string_view place = jump.substr(std::min(jump.find(", !dbg"), jump.size()));
  return fmt::format("  call void @__sanitizer_cov_trace_pc(){}\n",
                     place.substr(0, place.find(',', 1)));
}

std::string adapt_instruction(std::string_view line, std::size_t number) {
  if (is_hidden_access(line)) return as_atomic(line);
  if (!line.starts_with("  %")) return std::string(line);
  // Threads take turns on one system thread, so none may wait for another to set such a variable.
  if (line.contains("@__cxa_guard_acquire(") && names_own_static(line)) {
    return std::string(line.substr(0, line.find(" = "))) + " = add i32 0, 1";
  }
  return as_clamped_shift(line, number).value_or(std::string(line));
}

}  // namespace

std::string adapt_ir(std::string_view ir) {
  const std::vector<std::string_view> lines = base::split_lines(ir);
  std::set<std::string_view> instrumented_groups;
  std::string_view pointer = "ptr";
  bool copy_is_declared = false;
  for (const std::string_view line : lines) {
    if (line.starts_with("attributes #") && line.contains("sanitize_thread")) {
      instrumented_groups.insert(attribute_group(line));
    } else if (line.starts_with("declare ")) {
      if (line.contains("@llvm.memcpy.p0i8")) pointer = "i8*";  // before clang 15
      copy_is_declared = copy_is_declared || line.contains("@cuemu_copy(");
    }
  }
  std::string result;
  result.reserve(ir.size() + ir.size() / 16);
  bool instrumented = false;
  std::string_view label;
  for (const std::string_view line : lines) {
    if (line.starts_with("define "))
      instrumented = instrumented_groups.contains(attribute_group(line));
    if (!line.starts_with(' ')) label = line.substr(0, line.find(':'));
    if (instrumented && jumps_to(line, label)) result += step_before(line);
    if (instrumented && line.starts_with("  call void @llvm.memcpy.p0")) {
      result += as_copy(line);
    } else if (line.starts_with("  ")) {
      result += adapt_instruction(line, result.size());
    } else {
      result += line;
    }
    result += '\n';
  }
  if (!copy_is_declared && result.contains("@cuemu_copy("))
    result += fmt::format("declare void @cuemu_copy({0}, {0}, i64, i64)\n", pointer);
  return result + "declare void @__sanitizer_cov_trace_pc()\n";
}

}  // namespace compiler
