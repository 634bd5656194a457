// Uses CUDA's syntax in many spellings. It prints "ok", or the first line that gave a wrong value.
#include <stdio.h>

#include "language.cuh"

#define EXPECT(condition)                                 \
  if (cudaDeviceSynchronize(), !(condition)) {            \
    return printf("line %d: %s\n", __LINE__, #condition); \
  }

__managed__ int out[8];
__constant__ int weights[2] = {3, 4}, offset = 5;
static __device__ int counter;
__shared__ int at_file_scope[2];

KERNEL(store)(int* to, int value) {
  to[threadIdx.x] = value;
}

namespace outer::inner {
template <typename T, int scale = 1>
static __global__ void __launch_bounds__(64, 1) sum(T* __restrict__ to, T first, T second = 0) {
  *to = scale * (first + second);
}
}  // namespace outer::inner

template <typename... Values>
__global__ void fold(int, Values... values) {
  out[0] = (values + ...);
}

struct Pair {
  int a, b;
};
__global__ void overloaded(Pair pair, const void* pointer) {
  pair.a += threadIdx.x;  // each thread has its own
  out[threadIdx.x] = pair.a + pair.b + (pointer == nullptr);
}
__global__ void overloaded(int& target) {
  target = 7;
}

// Its constructor and destructor run on the host, for the launch, and never for a thread.
struct Counted {
  static inline int copies = 0;
  int value = 1;
  Counted() = default;
  Counted(const Counted& other) : value(other.value) { ++copies; }
};
__global__ void take(Counted counted) {
  out[threadIdx.x] = ++counted.value;
}

__global__ void share() {
  __shared__ volatile int tile[2][2], total;
  __shared__ union {
    int whole;
    char bytes[4];
  } word;
  alignas(16) extern __shared__ int dynamic[];
  const auto put = [=](int value) { tile[threadIdx.x][0] = value; };
  put(weights[threadIdx.x]);
  dynamic[threadIdx.x] = at_file_scope[threadIdx.x] = offset;
  if (threadIdx.x == 1) total = word.whole = sizeof tile;
  __syncthreads();
  if (threadIdx.x == 0) out[0] = tile[1][0] + dynamic[1] + at_file_scope[1] + total + word.bytes[0];
}

__global__ void count() {
  static __device__ int calls = 10;
  constexpr int rounds = 2;
#pragma unroll rounds
  for (int i = 0; i < rounds; ++i) ++counter;
  out[0] = counter + ++calls;
  out[1] = sizeof(R"(k<<<1, 1>>>()
  __shared__)");
  out[2] = __LINE__;
  out[3] = __func__[0];
  out[4] = side();
}
constexpr int line_in_count = __LINE__ - 4;

// (1 + x)² has a bit that survives only when the multiplication and the addition are fused.
#define LOST_BIT(x) ((1 + x) * (1 + x) - (1 + 2 * x) != 0)

__global__ void compute(int bits, float small) {
  static int calls;
  out[0] = ++calls;
  out[1] = 1U << bits;
  out[2] = -8 >> bits;
  out[3] = LOST_BIT(small);
}

bool fused_on_host(float small) {
  return LOST_BIT(small);
}

__global__ void parent() {
  store<<<1, 1>>>(out, 9);
}

template <typename Function>
__global__ void apply(Function function) {
  out[0] = function(2);
}

int main() {
  // clang-format off
  if (out[0] == 0) store << <1, 8 >> 2 >> > (out, 1); else ::store<<<1, 1>>>(out, 2);
  EXPECT(out[1] == 1);
  outer::inner::sum<int, (4 > 2) + 1>
      <<<dim3{1, 1}, {1, 1, 1}, 0, 0>>>
      (out, 2, 3);
  // clang-format on
  EXPECT(out[0] == 10);
  LAUNCH(outer::inner::sum, out, 4);
  EXPECT(out[0] == 4);
  launch_in_header(out);
  EXPECT(out[0] == 6);
  void (*kernels[])(int*, int) = {nullptr, store};
  (*kernels[1])<<<1, ceil(0.5)>>>(out, 3);
  EXPECT(out[0] == 3);
  fold<<<1, 1>>>(0, 1, 2L, '\3');
  EXPECT(out[0] == 6);
  overloaded<<<1, 2>>>({1, 2}, NULL);
  EXPECT(out[0] == 4 && out[1] == 5);
  overloaded<<<1, 1>>>(out[2]);
  EXPECT(out[2] == 7);
  const Counted counted;
  take<<<1, 8>>>(counted);
  EXPECT(out[7] == 2 && Counted::copies <= 2);
  share<<<1, 2, 2 * sizeof(int)>>>();
  EXPECT(out[0] == 4 + 5 + 5 + 16 + 16);
  count<<<1, 1>>>();
  EXPECT(out[0] == 13 && out[1] == 27 && out[2] == line_in_count && out[3] == 'c');
  EXPECT(out[4] == 1 && side() == 0);
  compute<<<1, 1>>>(32, 0x1p-13f);
  EXPECT(out[0] == 1 && out[1] == 0 && out[2] == -1 && out[3] == 1 && !fused_on_host(0x1p-13f));
  parent<<<1, 1>>>();
  EXPECT(out[0] == 9);
  apply<<<1, 1>>>([factor = 4] __device__(int x) { return factor * x; });
  EXPECT(out[0] == 8);
  int* to = out;
  int value = 11;
  void* arguments[] = {&to, &value};
  cudaLaunchKernel((void*)store, 1, 1, arguments);
  EXPECT(out[0] == 11);
  puts("ok");
}
