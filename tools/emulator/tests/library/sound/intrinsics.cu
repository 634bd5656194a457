// Every exact intrinsic, on edge cases and on random bits. A line sums up one family.
#include <cuda_fp16.h>
#include <math_constants.h>

#include "digest.cuh"

constexpr int count = 40;

struct Inputs {
  unsigned words[count] = {0,          1,          31,         32,         33,
                           0x7fffffff, 0x80000000, 0xffffffff, 0x80008000, 0x7fff7fff,
                           0x80808080, 0x7f7f7f7f, 0x00ff8001, 0x01000001};
  double reals[count] = {0,       -0.0,   0.5,    -0.5,    1.5,      2.5,       -1,     0x1p31,
                         -0x1p31, 0x1p32, 0x1p63, -0x1p63, 0x1p64,   1e-40,     1e-310, 3e38,
                         1e308,   65519,  65520,  3e-8,    INFINITY, -INFINITY, NAN};

  Inputs() {
    unsigned state = 1;
    const auto next = [&] { return state = state * 1664525 + 1013904223; };
    for (int i = 14; i < count; ++i) words[i] = next();
    for (int i = 23; i < count; ++i) reals[i] = ldexp((int)next() / 3.0, i - 60);
  }
};

// Calls `visit` with three of the values, of which the first two run through all pairs.
template <typename T, typename Source, typename Visit>
__device__ void sum_up(const char* name, const Source* values, Visit visit) {
  Digest digest;
  for (int i = 0; i < count; ++i) {
    for (int j = 0; j < count; ++j)
      visit(digest, T(values[i]), T(values[j]), T(values[(i + 3 * j) % count]));
  }
  printf("%08x %s\n", digest.value(), name);
}

#define FAMILY(name, T, values, ...) \
  sum_up<T>(name, in.values, [](Digest& digest, T a, T b, T c) { digest.add(__VA_ARGS__); })
#define ROUNDED(name, ...) \
  name##_rn(__VA_ARGS__), name##_rz(__VA_ARGS__), name##_ru(__VA_ARGS__), name##_rd(__VA_ARGS__)
#define PARTS(name, ...) name##2(__VA_ARGS__), name##4(__VA_ARGS__)
#define SIGNS(name) PARTS(name##s, a, b), PARTS(name##u, a, b)
#define WIDE(high, low) ((unsigned long long)(high) << 32 | (low))

__device__ void integers(const Inputs& in) {
  FAMILY("bit counts", unsigned, words, __popc(a), __clz(a), __ffs(a), __brev(a),
         __popcll(WIDE(a, b)), __clzll(WIDE(a, b)), __ffsll(WIDE(a, b)), __brevll(WIDE(a, b)));
  FAMILY("nth bit", unsigned, words, __fns(a, b % 32, (int)(c % 9) - 4));
  FAMILY("permutations", unsigned, words, __byte_perm(a, b, c));
  FAMILY("funnel shifts", unsigned, words, __funnelshift_l(a, b, c), __funnelshift_lc(a, b, c),
         __funnelshift_r(a, b, c), __funnelshift_rc(a, b, c));
  FAMILY("products", unsigned, words, __mul24(a, b), __umul24(a, b), __mulhi(a, b), __umulhi(a, b),
         __mul64hi(WIDE(a, b), WIDE(c, a)), __umul64hi(WIDE(a, b), WIDE(c, a)));
  FAMILY("averages", unsigned, words, __hadd((int)a, (int)b), __rhadd(a, b), __uhadd(a, b),
         __urhadd(a, b), __sad(a, b, c), __usad(a, b, c));
  FAMILY("min and max", unsigned, words, min(a, b), max((int)a, (int)b), min((int)a, b),
         max(a, (int)b), llmin((int)a, b), ullmax((int)a, b), umin(a, b), min((long)a, (size_t)b));
  FAMILY("dot products", unsigned, words, __dp4a(a, b, c), __dp2a_lo(a, b, c), __dp2a_hi(a, b, c),
         __dp4a((int)a, (int)b, (int)c), __dp2a_lo((int)a, (int)b, (int)c),
         __dp2a_hi((int)a, (int)b, (int)c));
}

__device__ void parts_of_words(const Inputs& in) {
  FAMILY("packed sums", unsigned, words, PARTS(__vadd, a, b), PARTS(__vsub, a, b),
         PARTS(__vaddss, a, b), PARTS(__vaddus, a, b), PARTS(__vsubss, a, b),
         PARTS(__vsubus, a, b));
  FAMILY("packed signs", unsigned, words, PARTS(__vabs, a), PARTS(__vabsss, a), PARTS(__vneg, a),
         PARTS(__vnegss, a));
  FAMILY("packed averages", unsigned, words, SIGNS(__vavg), PARTS(__vhaddu, a, b));
  FAMILY("packed distances", unsigned, words, SIGNS(__vabsdiff), SIGNS(__vsad), SIGNS(__vmin),
         SIGNS(__vmax));
  FAMILY("packed masks", unsigned, words, PARTS(__vcmpeq, a, b), PARTS(__vcmpne, a, b),
         SIGNS(__vcmplt), SIGNS(__vcmple), SIGNS(__vcmpgt), SIGNS(__vcmpge));
  FAMILY("packed flags", unsigned, words, PARTS(__vseteq, a, b), PARTS(__vsetne, a, b),
         SIGNS(__vsetlt), SIGNS(__vsetle), SIGNS(__vsetgt), SIGNS(__vsetge));
}

__device__ void reals(const Inputs& in) {
  FAMILY("float arithmetic", float, reals, ROUNDED(__fadd, a, b), ROUNDED(__fsub, a, b),
         ROUNDED(__fmul, a, b), ROUNDED(__fdiv, a, b), ROUNDED(__frcp, a), ROUNDED(__fsqrt, a),
         ROUNDED(__fmaf, a, b, c));
  FAMILY("double arithmetic", double, reals, ROUNDED(__dadd, a, b), ROUNDED(__dsub, a, b),
         ROUNDED(__dmul, a, b), ROUNDED(__ddiv, a, b), ROUNDED(__drcp, a), ROUNDED(__dsqrt, a),
         ROUNDED(__fma, a, b, c));
  FAMILY("float limits", float, reals, __saturatef(a), __frsqrt_rn(a), min(a, b) + 0.0f,
         max(a, b) + 0.0f);
  FAMILY("float to 32 bits", float, reals, ROUNDED(__float2int, a), ROUNDED(__float2uint, a));
  FAMILY("float to 64 bits", float, reals, ROUNDED(__float2ll, a), ROUNDED(__float2ull, a));
  FAMILY("double to 32 bits", double, reals, ROUNDED(__double2int, a), ROUNDED(__double2uint, a),
         ROUNDED(__double2float, a));
  FAMILY("double to 64 bits", double, reals, ROUNDED(__double2ll, a), ROUNDED(__double2ull, a));
  FAMILY("from integers", unsigned, words, ROUNDED(__int2float, a), ROUNDED(__uint2float, a),
         __int2double_rn(a), __uint2double_rn(a), ROUNDED(__ll2float, WIDE(a, b)),
         ROUNDED(__ull2float, WIDE(a, b)), ROUNDED(__ll2double, WIDE(a, b)),
         ROUNDED(__ull2double, WIDE(a, b)));
  FAMILY("bits of reals", unsigned, words, __float_as_int(__uint_as_float(a)), __int_as_float(a),
         __double2hiint(__hiloint2double(a, b)), __double2loint(__longlong_as_double(WIDE(a, b))));
  FAMILY("constants", float, reals, CUDART_PI, CUDART_PI_F, CUDART_PIO2, CUDART_PIO4_F,
         CUDART_3PIO4, CUDART_2_OVER_PI, CUDART_SQRT_HALF, CUDART_SQRT_TWO_F, CUDART_THIRD,
         CUDART_L2E, CUDART_L2T, CUDART_LG2, CUDART_LGE, CUDART_LN2, CUDART_LNT, CUDART_LNPI,
         CUDART_SQRT_2PI, CUDART_SQRT_PIO2, CUDART_SQRT_2OPI, CUDART_INF_F, CUDART_MIN_DENORM_F,
         CUDART_MAX_NORMAL_F);
}

__device__ void halves(const Inputs& in) {
  FAMILY("to half", float, reals, ROUNDED(__float2half, a), ROUNDED(__float2half, a * b),
         __floats2half2_rn(a, b));
  FAMILY("half and integers", unsigned, words, ROUNDED(__int2half, (int)a >> b % 32),
         __half2float(__ushort_as_half(a)), ROUNDED(__half2int, __ushort_as_half(b)));
  FAMILY("half arithmetic", half, reals, a + b, a - b, a * b, __hfma(a, b, c), float(-a),
         float(__habs(a)), __hmul2({a, b}, {b, c}), float(hfloor(a)), float(hrint(a)));
  FAMILY("half comparisons", half, reals, a < b, a >= b, a == b, a != b, __hne(a, b), __hisnan(a),
         __hisinf(a), __hlt2({a, b}, {b, c}), __hbge2({a, b}, {b, c}));
}

__global__ void evaluate(Inputs in) {
  integers(in);
  parts_of_words(in);
  reals(in);
  halves(in);
}

int main() {
  evaluate<<<1, 1>>>(Inputs());
  cudaDeviceSynchronize();
}

// Output:
//   196aecea bit counts
//   c4b90e78 nth bit
//   9268dd1d permutations
//   8d8c0091 funnel shifts
//   68f9ccb8 products
//   94a4dbb0 averages
//   5e4a743f min and max
//   963e2f2d dot products
//   eb048887 packed sums
//   d21c47a9 packed signs
//   481ea5d4 packed averages
//   307fed56 packed distances
//   ba578066 packed masks
//   91e71413 packed flags
//   e75a71bd float arithmetic
//   1fcc265e double arithmetic
//   3532c026 float limits
//   fe363229 float to 32 bits
//   94179770 float to 64 bits
//   1f2e19a5 double to 32 bits
//   d6d46268 double to 64 bits
//   575aee39 from integers
//   d75b76c1 bits of reals
//   db39916d constants
//   fb7d135f to half
//   80d44700 half and integers
//   6bb09396 half arithmetic
//   8c973b0a half comparisons
