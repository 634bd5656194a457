// What the tests need to know about a Markdown page.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tools/base/files.hpp"

namespace notes {

struct CodeBlock {
  std::string language;
  std::string text;
  int line = 0;
};

struct Page {
  base::Path file;
  std::vector<CodeBlock> code;
  std::vector<std::string> links;  // the targets of links and pictures
  std::set<std::string> anchors;   // of the headings, as GitHub names them
};

Page parse_page(std::string_view markdown);
Page read_page(const base::Path& file);

// The pages in and below `folder`, leaving out hidden folders and Meson's build folders.
std::vector<Page> read_pages(const base::Path& folder);

// The links that lead to no file or no heading. Web links are not followed. A `root` without
// solutions/ is a handout, whose links to solutions and to exercises that it left out are excused.
std::vector<std::string> broken_links(const Page& page, const base::Path& root);

}  // namespace notes
