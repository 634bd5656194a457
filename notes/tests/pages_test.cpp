// The pages agree with the code that they quote, and with each other.
#include <doctest/doctest.h>

#include "notes/tests/book.hpp"
#include "notes/tests/markdown.hpp"
#include "notes/tests/quotation.hpp"
#include "tools/base/finding.hpp"

using namespace notes;

TEST_CASE("every link in the project's pages resolves") {
  const std::vector<Page> pages = read_pages(root());
  REQUIRE(!pages.empty());
  for (const Page& page : pages) {
    for (const std::string& link : broken_links(page, root())) {
      FAIL_CHECK(base::display_path(page.file), ": broken link to ", link);
    }
  }
}

TEST_CASE("all C++ in the notes is an excerpt of a listing or of common/") {
  std::vector<std::string> sources;
  for (const char* folder : {"notes/listings", "common"}) {
    for (const base::Path& file : files_in(folder)) sources.push_back(base::read_file(file));
  }
  for (const Page& page : read_pages(root() / "notes")) {
    for (const CodeBlock& block : page.code) {
      // Any other block counts as C++, so that none escapes through its label.
      if (block.language == "console" || block.language == "sh" || block.language == "text") {
        continue;
      }
      const auto has_it = [&](const std::string& source) { return is_excerpt(block.text, source); };
      CHECK_MESSAGE(std::ranges::any_of(sources, has_it), base::display_path(page.file), ":",
                    block.line);
    }
  }
}

TEST_CASE("the index lists every page") {
  const Page index = read_page(root() / "notes/README.md");
  for (const Page& page : read_pages(root() / "notes")) {
    if (page.file == index.file) continue;
    const std::string name = page.file.filename();
    CHECK_MESSAGE(std::ranges::count(index.links, name) > 0, name);
  }
}

TEST_CASE("every kind of finding has a heading for the workbook to link to") {
  const Page mistakes = read_page(root() / "notes/mistakes.md");
  for (int kind = 0; kind <= static_cast<int>(base::Kind::technique); ++kind) {
    const std::string name(base::name_of(static_cast<base::Kind>(kind)));
    CHECK_MESSAGE(mistakes.anchors.contains(name), name);
    CHECK_MESSAGE(!mistakes.anchors.contains(name + "-1"), name, " heads two sections");
  }
}
