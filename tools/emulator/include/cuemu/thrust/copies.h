// Copies of ranges and of single elements, on the device and between it and the host.
#pragma once

#include <cuemu/thrust/call.h>

THRUST_NAMESPACE_BEGIN
namespace system::cuda::detail {

template <typename Input, typename Output>
constexpr bool copies_as_bytes() {
  if constexpr (std::is_pointer_v<Unwrapped<Input>> && std::is_pointer_v<Unwrapped<Output>>) {
    return std::is_same_v<ValueOf<Input>, ValueOf<Output>> &&
           std::is_trivially_copyable_v<ValueOf<Input>>;
  }
  return false;
}

// Host memory for values on their way to or from the device, which travel as bytes.
template <typename T>
class Staging {
 public:
  explicit Staging(size_t count)
      : values_(static_cast<T*>(::operator new(count * sizeof(T), alignment))) {}
  ~Staging() { ::operator delete(values_, alignment); }
  Staging(const Staging&) = delete;

  T* get() const { return values_; }

 private:
  static constexpr std::align_val_t alignment{alignof(T)};
  T* values_;
};

// ---- Ranges

template <typename Policy, typename Input, typename Size, typename Output>
Output copy_n(execution_policy<Policy>& policy, Input first, Size count, Output result) {
  if (count <= 0) return result;
  const Place place = detail::place_of(policy);
  const Call call("copy", place, first, count, result);
  const auto in = detail::unwrap(first);
  const auto out = detail::unwrap(result);
  if constexpr (copies_as_bytes<Input, Output>()) {
    if (!place.in_thread) {
      if (in != out && in < out + count && out < in + count) detail::report_overlap();
      detail::require_success(
          cudaMemcpyAsync(out, in, count * sizeof(*in), cudaMemcpyDeviceToDevice, place.stream));
      return result + count;
    }
  }
  call.launch(count, [in, out](ptrdiff_t i) { *(out + i) = detail::element(in, i); });
  return result + count;
}

template <typename Policy, typename Input, typename Output>
Output copy(execution_policy<Policy>& policy, Input first, Input last, Output result) {
  return detail::copy_n(policy, first, detail::length_of(first, last), result);
}

template <typename Input, typename Size, typename Output>
Output copy_n(Crossing<false>& /*to the device*/, Input first, Size count, Output result) {
  using Value = ValueOf<Input>;
  if (count <= 0) return result;
  const size_t bytes = count * sizeof(Value);
  if constexpr (copies_as_bytes<Input, Output>()) {
    detail::require_success(
        cudaMemcpy(detail::unwrap(result), detail::unwrap(first), bytes, cudaMemcpyHostToDevice));
    return result + count;
  } else {
    const Staging<Value> on_host(count);
    for (Size i = 0; i < count; ++i, (void)++first) new (on_host.get() + i) Value(*first);
    tag device;
    const Temporary<Value, tag> on_device(device, count);
    detail::require_success(
        cudaMemcpy(on_device.get(), on_host.get(), bytes, cudaMemcpyHostToDevice));
    return detail::copy_n(device, on_device.get(), count, result);
  }
}

template <typename Input, typename Size, typename Output>
Output copy_n(Crossing<true>& /*to the host*/, Input first, Size count, Output result) {
  using Value = ValueOf<Input>;
  if (count <= 0) return result;
  const size_t bytes = count * sizeof(Value);
  if constexpr (copies_as_bytes<Input, Output>()) {
    detail::require_success(
        cudaMemcpy(detail::unwrap(result), detail::unwrap(first), bytes, cudaMemcpyDeviceToHost));
    return result + count;
  } else {
    tag device;
    const Temporary<Value, tag> on_device(device, count);
    Call("copy", device.place(), first, count)
        .launch(count, [in = detail::unwrap(first), out = on_device.get()](ptrdiff_t i) {
          new (out + i) Value(detail::element(in, i));
        });
    const Staging<Value> on_host(count);
    detail::require_success(
        cudaMemcpy(on_host.get(), on_device.get(), bytes, cudaMemcpyDeviceToHost));
    for (Size i = 0; i < count; ++i, (void)++result) *result = on_host.get()[i];
    return result;
  }
}

template <bool from_device, typename Input, typename Output>
Output copy(Crossing<from_device>& crossing, Input first, Input last, Output result) {
  ptrdiff_t count = 0;
  if constexpr (from_device || std::is_pointer_v<Unwrapped<Input>>) {
    count = detail::length_of(first, last);
  } else {
    for (Input each = first; each != last; ++each) ++count;
  }
  return detail::copy_n(crossing, first, count, result);
}

// ---- Elements, for device_reference

template <typename T>
T read_device(const T* address) {
  if (cuemu::in_device_code()) return *address;
  alignas(T) char bytes[sizeof(T)];
  detail::require_success(cudaMemcpy(bytes, address, sizeof(T), cudaMemcpyDeviceToHost));
  return *reinterpret_cast<T*>(bytes);
}

template <typename T, typename Value>
void write_device(T* address, const Value& value) {
  if (cuemu::in_device_code()) {
    *address = value;
  } else {
    const T converted = value;
    detail::require_success(cudaMemcpy(address, &converted, sizeof(T), cudaMemcpyHostToDevice));
  }
}

template <typename Policy, typename Pointer>
auto get_value(execution_policy<Policy>& /*policy*/, Pointer from) {
  return detail::read_device(detail::unwrap(from));
}

template <typename Policy, typename To, typename From>
void assign_value(execution_policy<Policy>& /*policy*/, To to, From from) {
  detail::write_device(detail::unwrap(to), detail::read_device(detail::unwrap(from)));
}

template <bool to_device, typename To, typename From>
void assign_value(Crossing<to_device>& /*crossing*/, To to, From from) {
  if constexpr (to_device) {
    detail::write_device(detail::unwrap(to), *detail::unwrap(from));
  } else {
    *detail::unwrap(to) = detail::read_device(detail::unwrap(from));
  }
}

template <typename Policy, typename Left, typename Right>
void iter_swap(execution_policy<Policy>& policy, Left left, Right right) {
  const auto kept = detail::get_value(policy, left);
  detail::assign_value(policy, left, right);
  detail::write_device(detail::unwrap(right), kept);
}

}  // namespace system::cuda::detail
THRUST_NAMESPACE_END
