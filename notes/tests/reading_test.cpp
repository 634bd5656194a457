// The code that reads the notes must itself notice a bad link or a bad quotation.
#include <random>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "notes/tests/markdown.hpp"
#include "notes/tests/quotation.hpp"

using namespace notes;
using Strings = std::vector<std::string>;

TEST_CASE("a page gives its code, links and anchors") {
  const Page page = parse_page(
      "\xEF\xBB\xBF# Ask, don't `assume`\r\n## Next\r\n## Next\r\n"
      "| [a](a.md) | ![b](b.svg) | `[c](c.md)` |\r\n\r\n<img src=\"d.png\">\r\n\r\n"
      "```cpp\r\n# f[e](e.md);\r\n```\r\n");
  CHECK(page.anchors == std::set<std::string>{"ask-dont-assume", "next", "next-1"});
  CHECK(page.links == Strings{"a.md", "b.svg", "d.png"});
  REQUIRE(page.code.size() == 1);
  CHECK(page.code[0].language == "cpp");
  CHECK(page.code[0].text == "# f[e](e.md);\n");
  CHECK(page.code[0].line == 8);
}

TEST_CASE("broken links are found, except those to what a handout leaves out") {
  const base::ScratchFolder scratch;
  const base::Path root = scratch.path() / "a copy";
  base::write_file(root / "b.md", "# There\n");
  base::write_file(root / "exercises/kept.md", "# There\n");
  base::write_file(root / "docs/a.md",
                   "# Here\n[1](#here) [2](../b.md#there) [3](../docs/) [4](https://example.org)\n"
                   "[5](#there) [6](../b.md#here) [7](b.md) [8](../..) [9](../solutions/x.md)\n"
                   "[10](../exercises/left_out/) [11](../exercises/kept.md#here)\n");
  const Page page = read_page(root / "docs/a.md");
  CHECK(broken_links(page, root) ==
        Strings{"#there", "../b.md#here", "b.md", "../..", "../exercises/kept.md#here"});

  std::filesystem::create_directory(root / "solutions");
  CHECK(broken_links(page, root) == Strings{"#there", "../b.md#here", "b.md", "../..",
                                            "../solutions/x.md", "../exercises/left_out/",
                                            "../exercises/kept.md#here"});
}

TEST_CASE("an excerpt keeps its lines whole and in shape") {
  const char* source = "void f() {\r\n  if (a)\r\n    b();\r\n\r\n  c();\r\n}\r\n";
  CHECK(is_excerpt("if (a)\n  b();\n\nc();\n", source));
  CHECK_FALSE(is_excerpt("if (a)\nb();\n", source));
  CHECK_FALSE(is_excerpt("if (a)\n  b();\nc();\n", source));
  CHECK_FALSE(is_excerpt("void f()\n", source));
  CHECK_FALSE(is_excerpt("", source));
}

TEST_CASE("output may be shortened with dots, and in no other way") {
  std::mt19937 random(5);
  for (int round = 0; round < 200; ++round) {
    std::string output;
    std::string shortened;
    std::string silently_shortened;
    for (int i = 0; i < 8; ++i) {
      const std::string line = fmt::format("line {}\n", random() % 3);
      const bool keep = random() % 3 != 0;
      output += line;
      shortened += keep ? line : "...\n";
      if (keep) silently_shortened += line;
    }
    CAPTURE(output);
    CAPTURE(shortened);
    CHECK(shows(shortened, output));
    CHECK(shows(silently_shortened, output) == (silently_shortened == output));
    CHECK_FALSE(shows(shortened + "line 3\n", output));
  }
}
