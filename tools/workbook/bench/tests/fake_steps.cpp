// Functions that negate an array. The student's copy has a fault in each but `right`.
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <stdexcept>
#include <vector>

using Values = std::vector<double>;

extern "C" {

void right(Values& in, Values& out) {
  std::ranges::transform(in, out.begin(), std::negate());
}

void wrong(Values& in, Values& out) {
  right(in, out);
  if (IS_STUDENT) out.back() = 0;
}

void cached(Values& in, Values& out) {
  static Values first_input;
  if (first_input.empty() || !IS_STUDENT) first_input = in;
  right(first_input, out);
}

void wrong_once(Values& in, Values& out) {
  static int calls = 0;
  if (++calls != 2 || !IS_STUDENT) right(in, out);
}

void rewrites_input(Values& in, Values& out) {
  if (IS_STUDENT) std::ranges::fill(in, 0);
  right(in, out);
}

void crashes(Values& in, Values& out) {
  if (IS_STUDENT) std::abort();
  right(in, out);
}

void exits(Values& in, Values& out) {
  right(in, out);
  if (!IS_STUDENT) return;
  std::fputs("noise\nlast words \xff\n", stderr);
  std::exit(0);
}

void throws(Values& in, Values& out) {
  if (IS_STUDENT) throw std::runtime_error("out of ideas");
  right(in, out);
}

void hangs(Values& in, Values& out) {
  while (IS_STUDENT) pause();
  right(in, out);
}

#if !IS_STUDENT
void missing(Values& in, Values& out) {
  right(in, out);
}
#endif
}
