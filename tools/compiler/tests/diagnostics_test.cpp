#include "tools/compiler/diagnostics.hpp"

#include <random>

#include <doctest/doctest.h>

namespace compiler {
namespace {

const std::vector<Path> user_files{"/a b/x (1).cu", "/a b/y.cuh"};

base::Finding only_finding(std::string_view output) {
  const Findings findings = to_findings(parse_diagnostics(output), user_files);
  REQUIRE(findings.size() == 1);
  return findings[0];
}

TEST_SUITE("build") {
  TEST_CASE("each tool's errors are traced to the user's line") {
    for (const std::string_view output : {
             "/a b/x (1).cu:7:3: error: wrong [-Werror,-Wx]\n1 error generated.\n",
             "/a b/x (1).cu:2:1: warning: mild\n/a b/./x (1).cu:7:3: fatal error: wrong\n",
             "/a b/x (1).cu(7): error #20-D: wrong\n    int x: error: 1;\n        ^\n",
             "In file included from /a b/x (1).cu:1:\n/lib/t.h:9:1: error: wrong\n"
             "/lib/u.h:3:1: note: in instantiation of 'g' requested here\n"
             "/a b/x (1).cu:7:1: note: in instantiation of 'f' requested here\n",
             "/lib/t.h(9): error: wrong\n  detected during:\n"
             "    instantiation of \"g\" at line 3 of /lib/u.h\n"
             "    instantiation of \"f\" at line 7 of /a b/x (1).cu\n",
             "/a b/x (1).cu:7:5:   required from here\n/lib/t.h:9:1: error: wrong\n",
         }) {
      CAPTURE(output);
      const base::Finding finding = only_finding(output);
      CHECK(finding.where == base::Location{user_files[0], 7});
      CHECK(finding.message == "wrong");
    }
  }

  TEST_CASE("the linkers' and the assembler's errors are read") {
    for (const std::string_view place :
         {"/usr/bin/ld: /a b/y.cuh:4", "/a b/y.cuh:4:(.text+0x1f)"}) {
      const base::Finding finding =
          only_finding(std::string(place) +
                       ": undefined reference to `n::f(int)'\n"
                       "clang: error: linker command failed with exit code 1\n");
      CHECK(finding.where == base::Location{user_files[1], 4});
      CHECK(finding.message == "undefined reference to 'n::f(int)'");
    }
    CHECK(only_finding("ptxas error   : too much shared data\n").where ==
          base::Location{user_files[0]});
  }

  TEST_CASE("long template arguments are folded") {
    const std::string type = "vector<tuple<pair<" + std::string(300, 'T') + ">, int>>";
    CHECK(shortened("no 'operator<' in '" + type + "'") ==
          "no 'operator<' in 'vector<tuple<pair<...>, int>>'");
  }

  TEST_CASE("any output gives few, short findings in the user's files") {
    const std::vector<std::string> pieces{"\n",
                                          "\n",
                                          " ",
                                          "/a b/y.cuh",
                                          "/lib/t.h",
                                          ":",
                                          "(",
                                          ")",
                                          "12",
                                          "99999999999",
                                          ": error: ",
                                          ": note: ",
                                          ": warning",
                                          "'",
                                          "\"",
                                          "vector<",
                                          ">",
                                          " (aka '",
                                          "'cuemu_type_",
                                          " [-W",
                                          " at line ",
                                          " of \"",
                                          "In file included from ",
                                          "undefined reference to ",
                                          "ld: ",
                                          std::string(150, 'x')};
    for (unsigned seed = 0; seed < 2000; ++seed) {
      std::mt19937 random(seed);
      std::string output;
      for (int i = 0; i < 60; ++i) output += pieces[random() % pieces.size()];
      CAPTURE(output);
      const Findings findings = to_findings(parse_diagnostics(output), user_files);
      REQUIRE(findings.size() <= 5);
      for (const base::Finding& finding : findings) {
        REQUIRE(finding.message.size() <= 200);
        REQUIRE(finding.where.file.starts_with("/a b/"));
      }
    }
  }
}

}  // namespace
}  // namespace compiler
