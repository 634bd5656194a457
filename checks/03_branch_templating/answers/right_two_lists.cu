// Grid-stride loops, one list of sines and one of cosines for the whole array, and a Taylor series.
#include "branch.hpp"
#include "common/device_buffer.hpp"

namespace {

#define EACH(i, n) \
  for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; (i) < (n); (i) += gridDim.x * blockDim.x)

enum Mode { library, series };

__global__ void either(const float* in, float* out, size_t n, int repeats, bool flag,
                       const bool* flags) {
  EACH(i, n) {
    out[i] = in[i];
    for (int k = repeats; k > 0; --k) {
      if (flags != nullptr ? flags[i] : flag) {
        out[i] = sin(out[i]);
      } else {
        out[i] = cos(out[i]);
      }
    }
  }
}

template <bool sine>
__device__ float taylor(float x) {
  float sum = 1;
  for (int power = sine ? 11 : 10; power > 1; power -= 2) {
    sum = 1 - sum * x * x / (power * (power - 1));
  }
  return sine ? x * sum : sum;
}

template <bool sine, Mode mode>
__global__ void fixed(const float* in, float* out, size_t n, int repeats, const size_t* list) {
  EACH(entry, n) {
    const size_t i = list != nullptr ? list[entry] : entry;
    float x = in[i];
    for (int k = 0; k < repeats; ++k) {
      if (mode == series && fabsf(x) <= 1) {
        x = taylor<sine>(x);
      } else if constexpr (sine) {
        x = sinf(x);
      } else {
        x = cosf(x);
      }
    }
    out[i] = x;
  }
}

template <Mode mode>
void dispatch(const float* in, float* out, size_t n, int repeats, bool sine,
              const size_t* list = nullptr) {
  const auto kernel = sine ? fixed<true, mode> : fixed<false, mode>;
  kernel<<<6, 96>>>(in, out, n, repeats, list);
}

__global__ void split(const bool* flags, size_t n, size_t* lists, unsigned long long* counts) {
  EACH(i, n) lists[flags[i] * n + atomicAdd(&counts[flags[i]], 1ULL)] = i;
}

}  // namespace

void apply_with_flag(const float* in, float* out, size_t n, int repeats, bool use_sine) {
  either<<<6, 96>>>(in, out, n, repeats, use_sine, nullptr);
}

void apply_templated(const float* in, float* out, size_t n, int repeats, bool use_sine) {
  dispatch<library>(in, out, n, repeats, use_sine);
}

void apply_divergent(const float* in, float* out, size_t n, int repeats, const bool* use_sine) {
  either<<<6, 96>>>(in, out, n, repeats, false, use_sine);
}

void apply_grouped(const float* in, float* out, size_t n, int repeats, const bool* use_sine) {
  DeviceBuffer<size_t> lists(2 * n);
  DeviceBuffer<unsigned long long> counts(2);
  counts.set_to_zero();
  split<<<6, 96>>>(use_sine, n, lists.data(), counts.data());
  const auto lengths = counts.to_host();
  for (const bool sine : {false, true}) {
    dispatch<library>(in, out, lengths[sine], repeats, sine, lists.data() + sine * n);
  }
}

void apply_fast(const float* in, float* out, size_t n, int repeats, bool use_sine) {
  dispatch<series>(in, out, n, repeats, use_sine);
}
