#include "tools/emulator/runtime/reports/source.hpp"

#include <random>

#include <doctest/doctest.h>

namespace emu {
namespace {

std::string names(std::string_view line) {
  std::string all;
  for (const std::string& name : allocated_names(line)) all += name + ";";
  return all;
}

TEST_CASE("a buffer is named after the variable in its allocating line") {
  CHECK(names("cudaMalloc(&d_in, n * sizeof(float));") == "d_in;");
  CHECK(names("CHECK(cudaMalloc((void **) &d_in, bytes));") == "d_in;");
  CHECK(names("cudaMallocManaged(reinterpret_cast<void**>(&m.rows[i]), bytes);") == "m.rows[i];");
  CHECK(names("cudaHostAlloc((void**)out, bytes, 0);") == "out;");
  CHECK(names("cudaMalloc(&(p->data), 4); cudaMallocHost(&b, 4);") == "p->data;b;");
  CHECK(names("thrust::device_vector<pair<int, int>> a(n), b(n, 0);") == "a;b;");
  CHECK(names("float* x = on_device(host, size(host));") == "x;");
  CHECK(names("return make_buffer(n);").empty());
  CHECK(names("values.resize(n);").empty());
}

TEST_CASE("a result is lost only when the call is a statement of its own") {
  const auto lost = [](std::string_view previous, std::string_view line) {
    return discards_result(previous, line, "cudaFree");
  };
  CHECK(lost("f();", "cudaFree(p);"));
  CHECK(lost("", "if (p != nullptr) cudaFree(p);"));
  CHECK(lost("", "for (int i = 0; i < n; ++i) cudaFree(p[i]);"));
  CHECK(lost("} else", "cudaFree(p);"));
  CHECK_FALSE(lost("f();", "CHECK(cudaFree(p));"));
  CHECK_FALSE(lost("f();", "int status = (int)cudaFree(p);"));
  CHECK_FALSE(lost("f();", "printf(\"%d\", (int)cudaFree(p));"));
  CHECK_FALSE(lost("f();", "return cudaFree(p);"));
  CHECK_FALSE(lost("CHECK(", "cudaFree(p));"));
  CHECK_FALSE(lost("f();", "RELEASE(p);"));
}

TEST_CASE("an update in place reads only the element that it writes") {
  CHECK(updates_in_place("hits[pixel] += 1;"));
  CHECK(updates_in_place("bins[data[i]]++;"));
  CHECK(updates_in_place("if (i == 0) sum[k] = sum[k] + x[i];"));
  CHECK(updates_in_place("*total += x[i];"));
  CHECK_FALSE(updates_in_place("if (i >= step) sums[i] += sums[i - step];"));
}

TEST_CASE("any text is safe to read, and names come from it") {
  const std::vector<std::string> pieces{"cudaMalloc", "(", ")", "&", "*)", ",", " ", "= ", "=",
                                        "[",          "]", "a", "b", "<",  ">", ";", "{",  "}"};
  std::mt19937 random(1);
  for (int trial = 0; trial < 20000; ++trial) {
    std::string line;
    for (unsigned count = random() % 10; count > 0; --count)
      line += pieces[random() % pieces.size()];
    CAPTURE(line);
    for (const std::string& name : allocated_names(line)) REQUIRE(line.contains(name));
    REQUIRE_NOTHROW(updates_in_place(line));
    REQUIRE_NOTHROW(discards_result(line, line, "a"));
  }
}

}  // namespace
}  // namespace emu
