#include "tools/emulator/runtime/memory/names.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "tools/emulator/runtime/reports/source.hpp"
#include "tools/emulator/runtime/scheduler/scheduler.hpp"

namespace emu {
namespace {

std::set<Pc> allocating_calls;

// A header's line, as in a buffer class, names every buffer alike. Its caller knows better.
Pc naming_call(const Stack& stack) {
  const auto found = std::find_if(stack.begin(), stack.end(),
                                  [](Pc pc) { return !is_header(lines_at(pc).back().file); });
  return found != stack.end() ? *found : stack.front();
}

std::string variable_name(const Allocation& allocation) {
  if (!allocation.name.empty() || allocation.allocated_at.empty()) return allocation.name;
  const Pc call = naming_call(allocation.allocated_at);
  const base::Location where = lines_at(call).back();
  const std::vector<std::string> names = allocated_names(source_line(where.file, where.line));
  if (names.size() == 1) return names.front();
  std::vector<Pc> calls;
  std::copy_if(allocating_calls.begin(), allocating_calls.end(), std::back_inserter(calls),
               [&](Pc pc) { return lines_at(pc).back() == where; });
  if (calls.size() != names.size()) return "";
  return names[std::find(calls.begin(), calls.end(), call) - calls.begin()];
}

std::string coordinates(std::uint64_t index, Shape shape) {
  if (shape.y == 1 && shape.z == 1) return std::to_string(index);
  const std::uint64_t x = index % shape.x, y = index / shape.x % shape.y;
  if (shape.z == 1) return fmt::format("({}, {})", x, y);
  return fmt::format("({}, {}, {})", x, y, index / shape.x / shape.y);
}

}  // namespace

void note_allocating_call(const Stack& stack) {
  if (!stack.empty()) allocating_calls.insert(naming_call(stack));
}

std::string name_of(const Allocation& allocation) {
  if (std::string name = variable_name(allocation); !name.empty()) return name;
  if (allocation.allocated_at.empty()) return "a buffer";
  return fmt::format("the buffer from line {}",
                     lines_at(naming_call(allocation.allocated_at)).back().line);
}

std::string_view name_of(Space space) {
  constexpr std::array names{"host memory",    "global memory", "shared memory", "constant memory",
                             "managed memory", "pinned memory", "local memory"};
  return names.at(std::to_underlying(space));
}

std::size_t element_bytes(const Allocation& allocation, std::size_t width) {
  return allocation.element_bytes != 0 ? allocation.element_bytes : std::max<std::size_t>(width, 1);
}

std::string element_name(const Allocation& allocation, std::uintptr_t address, std::size_t width) {
  const auto size = static_cast<std::int64_t>(element_bytes(allocation, width));
  const auto offset = static_cast<std::int64_t>(address - allocation.first);
  const std::int64_t index = offset >= 0 ? offset / size : (offset + 1) / size - 1;
  std::string name = variable_name(allocation);
  if (allocation.element_bytes == 0 && width <= 1) {
    return fmt::format("byte {} of {}", offset, name_of(allocation));
  }
  if (name.empty()) return fmt::format("element {} of {}", index, name_of(allocation));
  if (allocation.is_declared() && index == 0 && allocation.bytes() == allocation.element_bytes)
    return name;
  return fmt::format("{}[{}]", name, index);
}

std::string in_space(const std::string& name, Space space) {
  // Many inputs are called "in".
  if (name == "in" || name.ends_with(" in")) return fmt::format("{} ({})", name, name_of(space));
  return fmt::format("{} in {}", name, name_of(space));
}

std::string place_name(const Allocation& allocation, std::uintptr_t address, std::size_t width) {
  return in_space(element_name(allocation, address, width), allocation.space);
}

std::string thread_name(const Work& work, std::uint64_t block, unsigned thread) {
  if (!work.is_kernel) return "the call to " + work.name;
  return fmt::format("thread {} of block {}", coordinates(thread, work.block),
                     coordinates(block, work.grid));
}

std::string running_name() {
  if (running.work == nullptr || caller.side == Side::host) return "the host";
  return thread_name(*running.work, order.block().index, in_kernel() ? running.thread->id : 0);
}

std::string stream_name(int stream) {
  return stream == 0 ? "the default stream" : fmt::format("stream {}", stream);
}

std::string capitalised(std::string text) {
  if (text.starts_with("thread ") || text.starts_with("the ")) text[0] = 'T';
  return text;
}

}  // namespace emu
