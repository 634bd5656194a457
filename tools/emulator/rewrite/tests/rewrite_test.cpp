#include "tools/emulator/rewrite/rewrite.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "tools/emulator/rewrite/declarations.hpp"

namespace rewrite {
namespace {

std::string without_spaces(std::string text) {
  std::erase(text, ' ');
  return text;
}

std::string rewritten(std::string_view text) {
  const Rewritten result = to_cpp(Tokens(text));
  CHECK(result.findings.empty());
  return without_spaces(result.text);
}

bool becomes(std::string_view text, const std::string& part) {
  return rewritten(text).contains(without_spaces(part));
}

base::Finding refusal(std::string_view text) {
  const Rewritten result = to_cpp(Tokens(text));
  REQUIRE(result.findings.size() == 1);
  return result.findings[0];
}

std::string names(const Tokens& tokens, const std::vector<Declarator>& declarators) {
  std::string text;
  for (const Declarator& declarator : declarators) {
    text += declarator.name == none ? "-" : tokens[declarator.name].text;
  }
  return text;
}

TEST_CASE("a launch keeps its whole callee, whatever comes before it") {
  for (const std::string callee :
       {"k", "::k", "a::b::k", "k<int>", "k<A<B<C>>>", "k<(N > 2), N << 1, M >= 2>", "(k)", "(*k)",
        "table[i][j]", "s.k", "p->table[0].k", "pick(a, b)", "A<T>::template k<2>",
        "(a ? k : l)"}) {
    for (const std::string before : {"", ";", "if (a < b)", "else", "return", "case 1:", "x ? y :",
                                     "for (;;)", "f(", "do", "(void)", "if constexpr (b)"}) {
      CAPTURE(before);
      CAPTURE(callee);
      CHECK(rewritten(fmt::format("{} {}<<<g, b>>>(x);", before, callee)) ==
            without_spaces(
                fmt::format("{}(::cuemu::configure_launch(g, b), {}(x));", before, callee)));
    }
  }
}

TEST_CASE("a launch's configuration may hold shifts, templates and braces") {
  for (const std::string inside : {"n >> 8, 1 << 8", "{2, 2}, dim3{4, 4}", "f<A<B<C>>>, 1",
                                   "1, size<int>", "(a < b), (c > d), 0, streams[i]"}) {
    CHECK(becomes("k<<<" + inside + ">>>();", "configure_launch(" + inside + "), k());"));
  }
  CHECK(becomes("k << <1, 2 >> > ();", "configure_launch(1, 2), k());"));
}

TEST_CASE("what only looks like a launch stays") {
  for (const std::string text :
       {"friend S& operator<<<T>(S&, X<T>);", "A<B<C<int>>>(x);", R"-(puts("k<<<1, 1>>>(\")");)-",
        "// k<<<1, 1>>>()", "/* __shared__ int x; */", "auto s = R\"x(\n)\"k<<<1, 1>>>())x\";",
        "char c = '\"'; int n = 1'000; char d = '<';",
        "# 1 \"library.h\" 3\n__global__ void k() { k<<<1, 1>>>(); }"}) {
    CHECK(to_cpp(Tokens(text)).text == text);
  }
}

TEST_CASE("a malformed launch is an error on its own line") {
  const base::Finding finding = refusal("# 7 \"caf\\303\\251 \\\"1\\\".cu\"\n\nk<<<1, 1>>(x);");
  CHECK(finding.kind == base::Kind::compile_error);
  CHECK(finding.where == base::Location{"café \"1\".cu", 8});
}

TEST_CASE("parameters are found by name") {
  const std::pair<std::string, std::string> cases[] = {
      {"()", ""},
      {"(void)", ""},
      {"(int, T, const T, std::size_t, unsigned long, struct S*, A<B, C>)", "-------"},
      {"(unsigned a, const T b, ::std::size_t c, struct S d, typename T::U e)", "abcde"},
      {"(const float* __restrict__ a, T const& b, T&& c, A... d, decltype(a) e)", "abcde"},
      {"(float a[], float b[][N], float (*c)[4], int (&d)[2], int (*e)(int, int))", "abcde"},
      {"(int a = f<1, 2>(), A<B, (1 > 2)> b = {1, 2}, bool c = x < y, int d = 0)", "abcd"},
      {"([[maybe_unused]] int a, int b __attribute__((unused)), float c(float), int S::*d)",
       "abcd"},
  };
  for (const auto& [list, expected] : cases) {
    CAPTURE(list);
    const Tokens tokens(list);
    CHECK(names(tokens, parameters_in(tokens, 0)) == expected);
  }
}

TEST_CASE("variables are told from functions") {
  for (const std::string text :
       {"__device__ int a;", "static __device__ unsigned a = 1;", "int __device__ a[2][3] = {};",
        "__device__ float (*a)(float) = f;", "__device__ P a(1, 2);", "__device__ P a{1, 2};",
        "__device__ struct { int x; } a;", "__device__ A<int, 2>::B a;",
        "alignas(16) __device__ __attribute__((used)) char a[4];"}) {
    CAPTURE(text);
    CHECK(becomes(text, "Space::global>(a, \"a\")"));
  }
  for (const std::string text :
       {"__device__ int f();", "__device__ T f(U);", "__device__ S(int a) : x(a), y{a} {}",
        "__device__ ~S();", "__device__ operator bool() const;", "__device__ S& operator=(S);",
        "__device__ int operator()(int);", "__device__ bool operator<(S) const;",
        "__device__ float (*f(int))(float);", "__device__ T (max)(T a, T b);",
        "template <class T = int> __device__ T S<T>::f(T) { return {}; }",
        "auto f = [=] __device__(int i) { return i; };", "g(a, [] __host__ __device__ {}, b);",
        "extern __device__ int a;"}) {
    CHECK(to_cpp(Tokens(text)).text == text);
  }
  CHECK(becomes("__constant__ float a = 1, *b;", "Space::constant>(b, \"b\")"));
  CHECK(becomes("__device__ __managed__ int s::a;", "Space::managed>(s::a, \"a\")"));
  CHECK(becomes("__device__ void f() { static int a; }", "Space::global>(a, \"a\")"));
  CHECK(!becomes("__host__ __device__ void f() { static int a; }", "Space::global"));
}

TEST_CASE("a shared variable is a local reference unless a lambda or a jump forbids it") {
  CHECK(becomes("__device__ void f() { __shared__ int a; }", "; auto& a ="));
  CHECK(becomes("__device__ void f() { __shared__ int a; g([=] {}); }", ")) auto& a ="));
  CHECK(becomes("__device__ void f() { goto end; __shared__ int a; end:; }", ")) auto& a ="));
  CHECK(becomes("extern __shared__ int a[];", ")) auto& a ="));
  CHECK(refusal("__shared__ int a = 0;").kind == base::Kind::compile_error);
}

TEST_CASE("asm is PTX only in device code") {
  CHECK(becomes("__device__ void f() { asm volatile(\"exit;\"); }", "unsupported(\"inline PTX"));
  CHECK(becomes("void f() { asm volatile(\"pause\"); }", "asm volatile(\"pause\")"));
  CHECK(becomes("__device__ void f() { asm(\"\" ::: \"memory\"); }", "asm("));
}

TEST_CASE("host code cannot read threadIdx, but may have a variable called blockDim") {
  CHECK(refusal("void f() {\nint i = threadIdx.x; }").where.line == 2);
  CHECK(to_cpp(Tokens("void f() { dim3 blockDim(4); g(blockDim.x); }")).findings.empty());
  CHECK(to_cpp(Tokens("struct S { __device__ int f(); }; int S::f() { return blockIdx.x; }"))
            .findings.empty());
}

TEST_CASE("only the body of a host function is taken for host code") {
  for (const std::string text :
       {"template <class T> __device__ auto f() -> T { if (a) { return threadIdx.x; } }",
        "struct S { __device__ S() : a{1} { if (a) { a = threadIdx.x; } } };",
        "struct alignas(8) S : B<sizeof(T)> { int a = threadIdx.x; };",
        "template <class T> concept C = requires(T t) { t; };"}) {
    CHECK(rewritten(text) == without_spaces(text));
  }
  CHECK(becomes("namespace n { struct S { int f() const { return 1; } }; }", "const { _Pragma"));
  CHECK(becomes("int x; main() {}", "int main()"));
}

TEST_CASE("a launch in device code is told from one on the host") {
  CHECK(launches_children(Tokens("__global__ void k() { if (a) { k<<<1, 1>>>(); } }")));
  CHECK(!launches_children(Tokens("__global__ void k() {} void f() { k<<<1, 1>>>(); }")));
}

TEST_CASE("each function gets the body of its own side") {
  const auto side = [](const std::string& body) {
    return "# 1 \"a.cu\"\nvoid h() {" + body + "}\n__device__ void d() {" + body +
           "}\n__host__ __device__ void b() {" + body + "}\nint last;";
  };
  const std::string merged = merge_sides(Tokens(side("D;")), Tokens(side("H;")));
  const Tokens tokens(merged);
  CHECK(without_spaces(tokens.spelling(0, tokens.size())) ==
        without_spaces("void h() {H;} __device__ void d() {D;} __host__ __device__ void b() "
                       "{ if (::cuemu::on_device_side()) {D;} else {H;} } int last;"));
  CHECK(tokens.where(tokens.size() - 1) == base::Location{"a.cu", 4});
}

}  // namespace
}  // namespace rewrite
