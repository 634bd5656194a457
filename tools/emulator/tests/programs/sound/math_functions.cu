// The math library and its fast versions, to the digits on which all implementations agree.
#include <cmath>
#include <cstdio>

__global__ void evaluate(float x, double y) {
  printf("%.4f %.4f %.4f %.4f %.4f\n", sinf(x), cosf(x), tanf(x), atan2f(x, 2), tanhf(x));
  printf("%.4f %.4f %.4f %.4f %.4f\n", expf(x), logf(x), powf(x, 2.5f), exp10f(x), log2f(x));
  printf("%.4f %.4f %.4f %.4f %.4f\n", sqrtf(x), rsqrtf(x), cbrtf(x), hypotf(x, 1), erff(x));
  printf("%.4f %.4f %.4f %.4f\n", sinpif(x), cospif(x), norm3df(x, 1, 2), normcdff(x));
  printf("%.3f %.3f %.3f %.3f %.3f %.3f\n", __sinf(x), __cosf(x), __expf(x), __logf(x),
         __powf(x, 2), __fdividef(1, x));
  printf("%.10f %.10f %.10f %.10f\n", sin(y), exp(y), rsqrt(y), std::pow(y, 3));
  float sine, cosine;
  sincosf(x, &sine, &cosine);
  printf("%.4f %.4f\n", sine, cosine);
  printf("%g %g %g %g %g\n", floorf(-x), ceilf(x), rintf(2.5f), roundf(2.5f), fmodf(7, 4));
  printf("%g %g %g %d %u\n", min(x, 1.0f), max(y, 1.0), fminf(NAN, 2), abs(-3), min(3u, 4u));
  printf("%g %g %d %d\n", __saturatef(2 * x), fmaf(2, 3, 4), (int)isnan(sqrtf(-x)),
         (int)isinf(1 / (x - x)));  // NOLINT(misc-redundant-expression)
  printf("%d %d\n", (int)sizeof(sqrt(x)), (int)sizeof(abs(y)));
}

int main() {
  evaluate<<<1, 1>>>(0.7f, 1.3);
  cudaDeviceSynchronize();
}

// Output:
//   0.6442 0.7648 0.8423 0.3367 0.6044
//   2.0138 -0.3567 0.4100 5.0119 -0.5146
//   0.8367 1.1952 0.8879 1.2207 0.6778
//   0.8090 -0.5878 2.3431 0.7580
//   0.644 0.765 2.014 -0.357 0.490 1.429
//   0.9635581854 3.6692966676 0.8770580193 2.1970000000
//   0.6442 0.7648
//   -1 1 2 3 3
//   0.7 1.3 2 3 3
//   1 10 1 1
//   4 8

// Sanitizer:
//   nothing
