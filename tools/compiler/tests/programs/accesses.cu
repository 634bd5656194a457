// One kernel for each way to reach global memory. Its name ends in what the emulator must see:
// the count and width of the loads, and those of the stores.
struct Triple {
  float x, y, z;
};
struct alignas(8) Pair {
  int a, b;
};
struct Flags {
  unsigned low : 16, high : 16;
};

__device__ Triple same(Triple triple) {
  return triple;
}

template <typename T>
__device__ void exchange(T& a, T& b) {
  const T old = a;
  a = b;
  b = old;
}

#define PROBE(name, T, statement) \
  __global__ void name(T p[]) {   \
    statement;                    \
  }

#define PROBES(X)                                         \
  X(bytes_1x1_1x1, char, p[1] = p[0])                     \
  X(shorts_1x2_1x2, short, p[1] = p[0])                   \
  X(doubles_1x8_1x8, double, p[1] = p[0])                 \
  X(update_1x4_1x4, int, *p += 1)                         \
  X(increment_1x4_1x4, int, ++p[0])                       \
  X(repeated_2x4_2x4, int, p[1] = p[0]; p[1] = p[0])      \
  X(unused_1x4_0x4, int, [[maybe_unused]] int value = *p) \
  X(volatiles_1x4_1x4, volatile int, p[1] = p[0])         \
  X(member_1x4_1x4, float4, p[1].w = p->y)                \
  X(field_1x4_1x4, Flags, p->high = 1)                    \
  X(vector_1x16_1x16, float4, p[1] = p[0])                \
  X(made_0x16_1x16, float4, *p = make_float4(1, 2, 3, 4)) \
  X(cast_1x16_1x16, float, *(int4*)(p + 4) = *(int4*)p)   \
  X(aligned_1x8_1x8, Pair, p[1] = p[0])                   \
  X(call_3x4_3x4, Triple, p[1] = same(p[0]))              \
  X(references_2x4_2x4, int, exchange(p[0], p[1]))        \
  X(lambda_1x4_1x4, int, [=] { p[1] = p[0]; }())          \
  X(cached_1x4_1x4, float, p[1] = __ldg(p))               \
  X(coordinates_0x4_1x4, unsigned, *p = threadIdx.x + blockIdx.y + blockDim.z + gridDim.x)

PROBES(PROBE)

int main() {
  void* memory = nullptr;
  cudaMalloc(&memory, 64);
  cudaMemset(memory, 0, 64);
#define LAUNCH(name, T, statement) name<<<1, 1>>>((T*)memory);
  PROBES(LAUNCH)
  return cudaFree(memory);
}
