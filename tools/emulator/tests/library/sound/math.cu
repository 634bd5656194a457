// CUDA's own mathematical functions, how inexact its fast ones are, and cuRAND's numbers.
#include <cstdio>

#include <cuComplex.h>
#include <curand_kernel.h>

#define SHOW(name, a, b, c) \
  printf(#name " %.11g %.11g %.11g, %.4g\n", name(a), name(b), name(c), name##f(b))

__global__ void special_functions() {
  SHOW(rsqrt, 0.0, 0.3, 1e300);
  SHOW(rcbrt, -8.0, 0.3, 1e-300);
  SHOW(sinpi, 1e15 + 0.5, -1.3, 3.0);
  SHOW(cospi, 1e15, -1.3, 0.5);
  SHOW(erfinv, 1e-20, -0.7, 1 - 1e-15);
  SHOW(erfcinv, 1e-300, 1.7, 0.49);
  SHOW(erfcx, -3.0, 5.0, 1e4);
  SHOW(normcdf, -30.0, 0.7, 5.0);
  SHOW(normcdfinv, 1e-100, 0.975, 1.0);
  SHOW(cyl_bessel_i0, 0.0, -2.5, 600.0);
  SHOW(cyl_bessel_i1, 0.0, -2.5, 600.0);

  const float parts[] = {1e30f, 2e30f, 2e30f};
  printf("norms %.5g %.5g %.5g %.5g\n", normf(3, parts), rnorm3df(1, 2, 2), norm4d(1, 2, 3, 4),
         rhypot(3, 4));
  const cuComplex z = cuCdivf(cuCmulf(make_cuComplex(1, 2), cuConjf({3, 4})), {3e30f, 1e30f});
  printf("complex %.5g %.5g %.5g\n", cuCrealf(z), cuCimagf(z),
         cuCabs(cuCfma({1, 2}, {3, 4}, {8, -6})));
}

// Results that come back through a pointer count as written.
__global__ void results_through_pointers() {
  __shared__ float results[7];
  __shared__ int exponent;
  sincosf(1, &results[0], &results[1]);
  sincospif(0.25f, &results[2], &results[3]);
  __sincosf(2, &results[4], &results[5]);
  const float fraction = modff(2.5f, &results[6]) + frexpf(48, &exponent);
  for (float result : results) printf("%.4f ", result);
  printf("%g %d\n", fraction, exponent);
}

// The root mean square error over a range, against the figure measured on an H100.
template <typename Error>
__device__ void expect_error(const char* name, float from, float to, double measured, Error error) {
  constexpr int steps = 2000;
  double squares = 0;
  for (int i = 0; i < steps; ++i) squares += pow(error(from + (to - from) * i / steps), 2);
  const double found = sqrt(squares / steps);
  if (found < measured / 1.5 || found > measured * 1.5) printf("%s is out by %.2g\n", name, found);
}

#define ABSOLUTE(fast, exact, from, to, measured) \
  expect_error(#fast " from " #from, from, to, measured, [](float x) { return (fast) - (exact); })
#define RELATIVE(fast, exact, from, to, measured)        \
  expect_error(#fast " from " #from, from, to, measured, \
               [](float x) { return (fast) / (exact) - 1; })

__global__ void fast_functions() {
  ABSOLUTE(__sinf(x), sin(double{x}), 0, 1e-4f, 1.1e-7);
  ABSOLUTE(__sinf(x), sin(double{x}), -3, 3, 9.7e-8);
  ABSOLUTE(__cosf(x), cos(double{x}), -3, 3, 1.3e-7);
  ABSOLUTE(__cosf(x), cos(double{x}), 1000, 2000, 9.7e-5);
  RELATIVE(__tanf(x), tan(double{x}), 0.1f, 1.5f, 4.8e-7);
  ABSOLUTE(__tanhf(x), tanh(double{x}), -2, 2, 3e-6);
  RELATIVE(__expf(x), exp(double{x}), -1, 1, 4.5e-8);
  RELATIVE(__expf(x), exp(double{x}), 40, 80, 1.7e-6);
  RELATIVE(__exp10f(x), exp10(double{x}), -30, 30, 1.3e-6);
  ABSOLUTE(__logf(x), log(double{x}), 0.9f, 1.1f, 5.3e-8);
  ABSOLUTE(__log10f(x), log10(double{x}), 2, 1000, 1e-7);
  RELATIVE(__powf(x, 20), pow(double{x}, 20), 0.5f, 2, 9.7e-7);
  RELATIVE(__fdividef(3, x), (3.0 / x), 1, 2, 4e-8);
  // Sine's error adds up in a loop.
  float x = 1;
  double exact = 1;
  for (int i = 0; i < 100; ++i) x = __sinf(x), exact = sin(exact);
  printf("an iterated sine is out by about 10^%.0f\n", log10(fabs(x - exact)));
}

__global__ void fast_special_cases(float zero, float large) {
  printf("%g %g %g %g\n", __sinf(zero), __cosf(zero), __logf(zero), __log2f(zero + 1));
  printf("%g %g %g\n", __expf(large), __expf(-large), __fdividef(large, large));
  printf("%d %d %g\n", (int)isnan(__powf(zero - 2, 2)), (int)isnan(__sinf(1 / zero)),
         __powf(zero, 2));
}

__global__ void random_numbers() {
  curandState state;
  const unsigned long long sequences[] = {0, 1000, ~0ULL};
  for (unsigned long long sequence : sequences) {
    curand_init(0x123456789a + sequence, sequence, sequence / 3, &state);
    printf("%u", curand(&state));
    printf(" %a", curand_uniform(&state));
    printf(" %a", curand_uniform_double(&state));
    for (int i = 0; i < 3; ++i) printf(" %.3f", curand_normal(&state));
    for (int i = 0; i < 2; ++i) printf(" %.10f", curand_log_normal_double(&state, 1, 2));
    printf("\n");
  }
}

int main() {
  special_functions<<<1, 1>>>();
  results_through_pointers<<<1, 1>>>();
  fast_functions<<<1, 1>>>();
  fast_special_cases<<<1, 1>>>(0, 2e38f);
  random_numbers<<<1, 1>>>();
  cudaDeviceSynchronize();
}

// Output:
//   rsqrt inf 1.8257418584 1e-150, 1.826
//   rcbrt -0.5 1.4938015822 1e+100, 1.494
//   sinpi 1 0.80901699437 0, 0.809
//   cospi 1 -0.58778525229 0, -0.5878
//   erfinv 8.8622692545e-21 -0.73286907796 5.6759157397, -0.7329
//   erfcinv 26.209469961 -0.73286907796 0.48812205052, -0.7329
//   erfcx 16205.988854 0.11070463773 5.6418958073e-05, 0.1107
//   normcdf 4.9067139271e-198 0.75803634778 0.99999971335, 0.758
//   normcdfinv -21.273453561 1.9599639845 inf, 1.96
//   cyl_bessel_i0 1 3.2898391441 6.1463054039e+258, 3.29
//   cyl_bessel_i1 0 -2.5167162453 6.1411813451e+258, -2.517
//   norms 3e+30 0.33333 5.4772 0.2
//   complex 3.5e-30 -5e-31 5
//   0.8415 0.5403 0.7071 0.7071 0.9093 -0.4161 2.0000 1.25 6
//   an iterated sine is out by about 10^-5
//   0 1 -inf 0
//   inf 0 0
//   1 1 0
//   2685167985 0x1.89482ep-1 0x1.703c866956c14p-1 -2.438 -0.536 -0.296 1.4468232223 7.7620332793
//   1408644378 0x1.ccfaaap-1 0x1.0a07222fd5ce2p-1 1.444 0.289 0.174 0.0189577815 0.1715829909
//   3402843028 0x1.3134acp-4 0x1.a7dc8e2611f0ap-3 1.141 -0.196 -0.218 1.4113964832 1.1697020460

// Sanitizer:
//   nothing
