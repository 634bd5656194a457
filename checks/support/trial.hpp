// One call of one of the student's functions.
#pragma once

#include <list>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>

#include "checks/support/buffer.hpp"
#include "tools/emulator/report/report.hpp"

namespace check {

using base::Kind;

template <typename Signature>
struct Function {
  explicit Function(const char* symbol) : name(symbol) {}
  const char* name;
};

class Trial {
 public:
  // `description` tells the student what was tried: "n = 1000".
  explicit Trial(std::string description, TrialOptions options = {});

  // The function must leave it as it is.
  template <typename T>
  Buffer<T> input(const char* name, const std::vector<T>& values, Placement placement = {}) {
    return Buffer<T>(add(name, Role::input, placement, sizeof(T), values.size(), values.data()));
  }

  // It starts poisoned, and counts as unset.
  template <typename T>
  Buffer<T> output(const char* name, std::size_t count, Placement placement = {}) {
    return Buffer<T>(add(name, Role::output, placement, sizeof(T), count, nullptr));
  }

  // The function changes it in place.
  template <typename T>
  Buffer<T> updated(const char* name, const std::vector<T>& values, Placement placement = {}) {
    return Buffer<T>(add(name, Role::updated, placement, sizeof(T), values.size(), values.data()));
  }

  // Buffers arrive as pointers, and the rest by value. The step fails on any finding or CUDA error,
  // if the call does not return, and if an input or a guard zone has changed.
  template <typename Result, typename... Parameters, typename... Arguments>
  Result call(Function<Result(Parameters...)> function, const Arguments&... arguments) {
    const std::vector<Value> values{Passed<Parameters>::pack(arguments)...};
    const Value result = send(function.name, &invoke<Result, Parameters...>, values);
    if constexpr (!std::is_void_v<Result>) return Passed<Result>::unpack(result);
  }

  // What the emulator saw the call do; null on a GPU, where technique is not judged.
  const emu::Trace* trace() const { return trace_ ? &*trace_ : nullptr; }

  // Whether the emulator has seen a kernel in any call of this step.
  static bool any_kernel_ran() { return any_kernel_ran_; }

  const std::string& function() const { return function_; }

  // Ends the step with a finding. Without a place, it points at the function's definition.
  [[noreturn]] void fail(Kind kind, std::string message, std::string detail,
                         base::Location where = {}) const;

 private:
  template <typename T>
  struct Passed {
    using Plain = std::remove_cvref_t<T>;
    static_assert(std::is_trivially_copyable_v<Plain> && sizeof(Plain) <= sizeof(Value::bytes));

    static Value pack(const Plain& plain) {
      Value value;
      std::memcpy(value.bytes.data(), static_cast<const void*>(&plain), sizeof(Plain));
      return value;
    }
    template <typename Element>
      requires std::is_convertible_v<Element*, Plain>
    static Value pack(const Buffer<Element>& buffer) {
      return {.allocation = buffer.storage().index};
    }
    static Plain unpack(const Value& value) {
      Plain plain;
      std::memcpy(static_cast<void*>(&plain), value.bytes.data(), sizeof(Plain));
      return plain;
    }
  };

  template <typename Result, typename... Parameters>
  static void invoke(void* address, [[maybe_unused]] const Value* values, Value& result) {
    const auto call_it = [&]<std::size_t... i>(std::index_sequence<i...>) {
      const auto function = reinterpret_cast<Result (*)(Parameters...)>(address);
      return function(Passed<Parameters>::unpack(values[i])...);
    };
    if constexpr (std::is_void_v<Result>) {
      call_it(std::index_sequence_for<Parameters...>());
    } else {
      result = Passed<Result>::pack(call_it(std::index_sequence_for<Parameters...>()));
    }
  }

  const Storage& add(const char* name, Role role, Placement placement, std::size_t element_bytes,
                     std::size_t count, const void* values);
  Value send(const char* function, decltype(Request::invoke) invoker,
             const std::vector<Value>& arguments);
  void take_back(Storage& storage, const Allocation& allocation) const;
  void record(base::Finding finding) const;

  static inline bool any_kernel_ran_ = false;

  std::string description_;
  TrialOptions options_;
  std::string function_;
  std::list<Storage> buffers_;
  std::optional<emu::Trace> trace_;
};

}  // namespace check
