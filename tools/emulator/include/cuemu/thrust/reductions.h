// Reductions and scans. They combine in a tree, as a GPU does, so rounding errors are alike.
#pragma once

#include <cuemu/thrust/call.h>
#include <cuemu/thrust/operator_check.h>

THRUST_NAMESPACE_BEGIN
namespace system::cuda::detail {

inline constexpr ptrdiff_t elements_per_thread = 16;

// ---- An integer that starts a sum of reals

// Set by any thread, behind the checks' back.
CUEMU_UNCHECKED inline bool exchange_truncated(bool truncated) {
  static bool flag = false;
  const bool old = flag;
  flag = truncated;
  return old;
}

// An element as the type that is being accumulated. `Result` is the initial value's type.
template <typename Sum, typename Result, typename Value>
CUEMU_THIN Sum as_sum(Value&& value) {
  if constexpr (std::is_integral_v<Result> && !std::is_same_v<Result, bool> &&
                std::is_floating_point_v<std::decay_t<Value>>) {
    const auto real = value;
    if (static_cast<Result>(real) != real) detail::exchange_truncated(true);
    return static_cast<Sum>(real);
  } else {
    return static_cast<Sum>(static_cast<Value&&>(value));
  }
}

inline void report_truncation() {
  if (!detail::exchange_truncated(false)) return;
  cuemu::report("arithmetic",
                "an integer starts a reduction of floating-point values, so fractions are lost",
                "The result has the type of the initial value. Write 0.0 or 0.0f, not 0.");
}

// ---- Reductions

template <typename Policy, typename Input, typename Function, typename T, typename Operator>
T reduce_in_tree(const char* name, execution_policy<Policy>& policy, Input first, Input last,
                 Function function, T initial, Operator combine) {
  const auto in = detail::unwrap(first);
  const ptrdiff_t count = detail::length_of(first, last);
  const Place place = detail::place_of(policy);
  using Sum =
      std::decay_t<decltype(combine(initial, detail::call_with(function, detail::element(in, 0))))>;
  if (place.in_thread || count <= 0) {
    const Call call(name, place, first, last);
    for (ptrdiff_t i = 0; i < count; ++i)
      initial = combine(initial, detail::call_with(function, detail::element(in, i)));
    return initial;
  }

  const ptrdiff_t threads = (count + elements_per_thread - 1) / elements_per_thread;
  const Temporary<Sum, Policy> storage(policy, cuemu::operator_samples + threads);
  Sum* const samples = storage.get();
  Sum* const sums = samples + cuemu::operator_samples;
  Call call(name, place, first, last, function, combine);
  call.wait();
  call.launch(threads, [=](ptrdiff_t thread) mutable {
    const ptrdiff_t end = count, stride = threads;
    Sum sum = detail::as_sum<Sum, T>(detail::call_with(function, detail::element(in, thread)));
    if (thread < cuemu::operator_samples) new (samples + thread) Sum(sum);
    for (ptrdiff_t i = thread + stride; i < end; i += stride) {
      Sum value = detail::as_sum<Sum, T>(detail::call_with(function, detail::element(in, i)));
      if (i < cuemu::operator_samples) new (samples + i) Sum(value);
      sum = combine(sum, value);
    }
    new (sums + thread) Sum(sum);
  });
  for (ptrdiff_t gap = 1; gap < threads; gap *= 2) {
    for (ptrdiff_t i = 0; i + gap < threads; i += 2 * gap)
      sums[i] = combine(sums[i], sums[i + gap]);
  }
  detail::report_truncation();
  cuemu::check_operator(samples, count, combine, false);
  return static_cast<T>(combine(initial, sums[0]));
}

struct Unchanged {
  template <typename T>
  CUEMU_THIN T&& operator()(T&& value) const {
    return static_cast<T&&>(value);
  }
};

// Thrust's shorter forms call these.
template <typename Policy, typename Input, typename T, typename Operator>
T reduce(execution_policy<Policy>& policy, Input first, Input last, T initial, Operator combine) {
  return detail::reduce_in_tree("reduce", policy, first, last, Unchanged{}, initial, combine);
}

template <typename Policy, typename Input, typename Output, typename T, typename Operator>
void reduce_into(execution_policy<Policy>& policy, Input first, Input last, Output result,
                 T initial, Operator combine) {
  const T total =
      detail::reduce_in_tree("reduce_into", policy, first, last, Unchanged{}, initial, combine);
  fill_n(static_cast<Policy&>(policy), result, 1, total);
}

template <typename Policy, typename Input, typename Function, typename T, typename Operator>
T transform_reduce(execution_policy<Policy>& policy, Input first, Input last, Function function,
                   T initial, Operator combine) {
  return detail::reduce_in_tree("transform_reduce", policy, first, last, function, initial,
                                combine);
}

// ---- Scans

// The total of the values so far, made of three parts: all whole tiles, the whole runs of the
// current tile, and the current run.
template <typename Sum, typename Operator>
class RunningTotal {
 public:
  RunningTotal(const Sum& first, Operator combine, Sum* samples)
      : combine_(combine),
        samples_(samples),
        tiles_(first),
        runs_(first),
        run_(first),
        total_(first) {
    new (samples_) Sum(first);
  }

  void add(Sum value) {
    const ptrdiff_t index = count_++;
    if (index < cuemu::operator_samples) new (samples_ + index) Sum(value);
    run_ = index % run_length == 0 ? value : Sum(combine_(run_, value));
    Sum in_tile = index % tile_length < run_length ? run_ : Sum(combine_(runs_, run_));
    total_ = index < tile_length ? in_tile : Sum(combine_(tiles_, in_tile));
    if ((index + 1) % run_length == 0) runs_ = in_tile;
    if ((index + 1) % tile_length == 0) tiles_ = total_;
  }

  const Sum& total() const { return total_; }

 private:
  static constexpr ptrdiff_t run_length = elements_per_thread, tile_length = 128 * run_length;

  Operator combine_;
  Sum* samples_;
  Sum tiles_, runs_, run_, total_;
  ptrdiff_t count_ = 1;
};

// `initial` is nothing or one value.
template <bool inclusive, typename Sum, typename Policy, typename Input, typename Output,
          typename Operator, typename... Initial>
Output scan(execution_policy<Policy>& policy, Input first, Input last, Output result,
            Operator combine, Initial... initial) {
  const ptrdiff_t count = detail::length_of(first, last);
  if (count <= 0) return result;
  const Place place = detail::place_of(policy);
  const Temporary<Sum, Policy> storage(policy, cuemu::operator_samples);
  const Call call(inclusive ? "inclusive_scan" : "exclusive_scan", place, first, last, result,
                  combine);
  call.launch(1, [=, in = detail::unwrap(first), out = detail::unwrap(result),
                  samples = storage.get()](ptrdiff_t) {
    const auto read = [&](ptrdiff_t i) { return detail::as_sum<Sum, Sum>(detail::element(in, i)); };
    const auto start = [&] {
      if constexpr (sizeof...(initial) == 0)
        return read(0);
      else
        return Sum(initial...);
    };
    RunningTotal<Sum, Operator> running(start(), combine, samples);
    if (sizeof...(initial) == 0) *out = running.total();
    for (ptrdiff_t i = sizeof...(initial) == 0 ? 1 : 0; i < count; ++i) {
      const Sum value = read(i);
      if (!inclusive) *(out + i) = running.total();
      running.add(value);
      if (inclusive) *(out + i) = running.total();
    }
  });
  detail::report_truncation();
  if (!place.in_thread) cuemu::check_operator(storage.get(), count, combine, true);
  return result + count;
}

template <typename Policy, typename Input, typename Output, typename Operator>
Output inclusive_scan(execution_policy<Policy>& policy, Input first, Input last, Output result,
                      Operator combine) {
  return detail::scan<true, ValueOf<Input>>(policy, first, last, result, combine);
}

template <typename Policy, typename Input, typename Output, typename T, typename Operator>
Output inclusive_scan(execution_policy<Policy>& policy, Input first, Input last, Output result,
                      T initial, Operator combine) {
  using Sum = std::decay_t<decltype(combine(initial, std::declval<ValueOf<Input>>()))>;
  return detail::scan<true, Sum>(policy, first, last, result, combine, initial);
}

template <typename Policy, typename Input, typename Output, typename T, typename Operator>
Output exclusive_scan(execution_policy<Policy>& policy, Input first, Input last, Output result,
                      T initial, Operator combine) {
  return detail::scan<false, T>(policy, first, last, result, combine, initial);
}

}  // namespace system::cuda::detail
THRUST_NAMESPACE_END
