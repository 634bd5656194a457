#include "checks/support/trial.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include <fmt/format.h>

#include "checks/support/blame.hpp"
#include "checks/support/step.hpp"
#include "checks/support/worker.hpp"

namespace check {
namespace {

constexpr std::size_t guard_bytes = 4096;

template <std::size_t size>
std::array<char, size> as_name(std::string_view text) {
  std::array<char, size> name{};
  text.copy(name.data(), size - 1);
  return name;
}

// Takes room for the buffer and its guard zones from `room`, and fills it.
Allocation lay_out(const Storage& storage, std::span<std::byte>& room) {
  // The emulator checks each access to device memory against the exact allocation.
  const bool watched = !on_gpu() && storage.placement.space == Space::device;
  const std::size_t guard = watched ? 0 : guard_bytes;
  const std::size_t lead = guard + storage.placement.offset * storage.element_bytes;
  const std::size_t total = lead + storage.before.size() + guard;
  if (total > room.size()) throw std::length_error("a trial's buffers are too large");
  std::fill_n(room.data(), total, poison);
  std::copy(storage.before.begin(), storage.before.end(), room.data() + lead);
  const Allocation allocation{
      .name = as_name<32>(storage.name),
      .space = storage.placement.space,
      .unset = storage.role == Role::output,
      .element_bytes = storage.element_bytes,
      .lead = lead,
      .bytes = storage.before.size(),
      .total = total,
      .image = room.data(),
  };
  room = room.subspan(total);
  return allocation;
}

emu::Report read_report(const std::string& records) {
  try {
    return emu::parse_report(records);
  } catch (const std::runtime_error& error) {
    return {.findings = {{.kind = Kind::crash,
                          .message = "the code wrote over the checker's report",
                          .detail = error.what()}}};
  }
}

}  // namespace

Trial::Trial(std::string description, TrialOptions options)
    : description_(std::move(description)), options_(options) {}

const Storage& Trial::add(const char* name, Role role, Placement placement,
                          std::size_t element_bytes, std::size_t count, const void* values) {
  std::vector<std::byte> bytes(count * element_bytes, poison);
  if (values != nullptr) std::memcpy(bytes.data(), values, bytes.size());
  const int index = static_cast<int>(buffers_.size());
  buffers_.push_back({name, role, placement, element_bytes, std::move(bytes), {}, index});
  return buffers_.back();
}

Value Trial::send(const char* function, decltype(Request::invoke) invoker,
                  const std::vector<Value>& arguments) {
  function_ = function;
  Request request{.function = as_name<64>(function),
                  .invoke = invoker,
                  .allocation_count = buffers_.size(),
                  .options = options_,
                  .machine = settings().machine};
  for (std::size_t i = 0; i < arguments.size(); ++i) request.arguments.at(i) = arguments[i];
  std::span<std::byte> room = worker().images();
  for (const Storage& storage : buffers_) {
    request.allocations.at(storage.index) = lay_out(storage, room);
  }

  worker().request() = request;
  const Reply reply = worker().call();
  verdict().trial = function_ + ", " + description_;
  verdict().output = reply.output;

  emu::Report report = read_report(reply.records);
  // After a finding with a line, an exit or an error code only follows from it, and says less.
  const auto follows = [&](const base::Finding& finding) {
    return (finding.where.file.empty() || finding.kind == Kind::early_exit) &&
           base::outcome_of(verdict().findings) != base::Outcome::passed;
  };
  for (const base::Finding& finding : report.findings) {
    if (!follows(finding)) record(finding);
  }
  require_no_errors();
  if (reply.exit) record(explain_exit(function_, *reply.exit, reply.output, reply.excess));
  require_no_errors();

  any_kernel_ran_ = any_kernel_ran_ || !report.trace.kernels.empty();
  if (!on_gpu()) trace_ = std::move(report.trace);
  for (Storage& storage : buffers_) take_back(storage, request.allocations[storage.index]);
  return worker().request().result;
}

void Trial::take_back(Storage& storage, const Allocation& allocation) const {
  const std::byte* start = allocation.image;
  const std::byte* first = start + allocation.lead;
  const std::byte* last = first + allocation.bytes;
  const std::byte* end = start + allocation.total;
  storage.after.assign(first, last);

  const auto touched = [](std::byte byte) { return byte != poison; };
  const auto element = [&](std::ptrdiff_t bytes) { return bytes / storage.element_bytes; };
  if (std::any_of(start, first, touched)) {
    fail(Kind::out_of_bounds,
         fmt::format("memory before the start of {} was written", storage.name),
         "Check the lowest index that a thread can compute.");
  }
  if (const std::byte* past = std::find_if(last, end, touched); past != end) {
    fail(Kind::out_of_bounds,
         fmt::format("{}[{}] was written, past the end of its {} elements", storage.name,
                     element(past - first), element(last - first)),
         "Check the guard of the last threads, and the size of each copy.");
  }
  if (storage.role == Role::input && storage.after != storage.before) {
    const auto changed = std::ranges::mismatch(storage.after, storage.before).in1;
    fail(Kind::wrong_output,
         fmt::format("{}[{}] was changed", storage.name, element(changed - storage.after.begin())),
         "It is an input, and the caller still needs it. Is a copy the wrong way round?");
  }
}

void Trial::record(base::Finding finding) const {
  blame_student(finding, settings().source, function_);
  const auto repeats = [&](const base::Finding& other) {
    return other.kind == finding.kind && other.where == finding.where &&
           other.severity == finding.severity;
  };
  if (std::ranges::none_of(verdict().findings, repeats)) {
    verdict().findings.push_back(std::move(finding));
  }
}

void Trial::fail(Kind kind, std::string message, std::string detail, base::Location where) const {
  record({kind, std::move(where), std::move(message), std::move(detail)});
  require_no_errors();
  std::abort();
}

}  // namespace check
