#include "notes/tests/markdown.hpp"

#include <algorithm>
#include <cctype>
#include <memory>

#include <cmark-gfm.h>
#include <fmt/format.h>

#include "tools/base/text.hpp"

namespace notes {
namespace {

namespace fs = std::filesystem;

template <typename Visitor>
void visit(cmark_node* node, const Visitor& visitor) {
  visitor(node);
  for (cmark_node* child = cmark_node_first_child(node); child; child = cmark_node_next(child)) {
    visit(child, visitor);
  }
}

// Lower case, with hyphens for spaces and no other punctuation.
std::string anchor_of(cmark_node* heading) {
  std::string anchor;
  visit(heading, [&](cmark_node* node) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type != CMARK_NODE_TEXT && type != CMARK_NODE_CODE) return;
    for (const unsigned char c : std::string_view(cmark_node_get_literal(node))) {
      if (c == ' ') anchor += '-';
      if (std::isalnum(c) || c == '-' || c == '_') anchor += static_cast<char>(std::tolower(c));
    }
  });
  return anchor;
}

void add_anchor(Page& page, const std::string& name) {
  std::string anchor = name;
  for (int repeat = 1; !page.anchors.insert(anchor).second; ++repeat) {
    anchor = fmt::format("{}-{}", name, repeat);
  }
}

void add_html_links(Page& page, std::string_view html) {
  for (const std::string_view opening : {" src=\"", " href=\""}) {
    for (auto at = html.find(opening); at != html.npos; at = html.find(opening, at + 1)) {
      const std::string_view rest = html.substr(at + opening.size());
      page.links.emplace_back(rest.substr(0, rest.find('"')));
    }
  }
}

bool resolves(const std::string& link, const Page& page, const base::Path& root) {
  if (link.starts_with("https://") || link.starts_with("http://")) return true;
  const std::size_t hash = link.find('#');
  const std::string path = link.substr(0, hash);
  const base::Path target = path.empty() ? page.file : page.file.parent_path() / path;

  const base::Path top = *target.lexically_normal().lexically_relative(root).begin();
  if (top == "..") return false;
  if (!fs::exists(root / "solutions")) {
    const bool left_out = (top == "exercises" || top == "checks") && !fs::exists(target);
    if (top == "solutions" || left_out) return true;
  }
  if (!fs::exists(target)) return false;
  if (hash == link.npos || target.extension() != ".md") return true;
  return read_page(target).anchors.contains(link.substr(hash + 1));
}

}  // namespace

Page parse_page(std::string_view markdown) {
  markdown = base::without_bom(markdown);
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
      cmark_parse_document(markdown.data(), markdown.size(), CMARK_OPT_DEFAULT), cmark_node_free);
  Page page;
  visit(document.get(), [&](cmark_node* node) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_CODE_BLOCK) {
      page.code.push_back({cmark_node_get_fence_info(node), cmark_node_get_literal(node),
                           cmark_node_get_start_line(node)});
    } else if (type == CMARK_NODE_LINK || type == CMARK_NODE_IMAGE) {
      page.links.emplace_back(cmark_node_get_url(node));
    } else if (type == CMARK_NODE_HTML_BLOCK || type == CMARK_NODE_HTML_INLINE) {
      add_html_links(page, cmark_node_get_literal(node));
    } else if (type == CMARK_NODE_HEADING) {
      add_anchor(page, anchor_of(node));
    }
  });
  return page;
}

Page read_page(const base::Path& file) {
  Page page = parse_page(base::read_file(file));
  page.file = file;
  return page;
}

std::vector<Page> read_pages(const base::Path& folder) {
  std::vector<Page> pages;
  for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    const base::Path& path = entry->path();
    if (path.filename().string().starts_with('.') || fs::exists(path / "meson-private")) {
      entry.disable_recursion_pending();
    } else if (path.extension() == ".md") {
      pages.push_back(read_page(path));
    }
  }
  std::ranges::sort(pages, {}, &Page::file);
  return pages;
}

std::vector<std::string> broken_links(const Page& page, const base::Path& root) {
  std::vector<std::string> broken = page.links;
  std::erase_if(broken, [&](const std::string& link) { return resolves(link, page, root); });
  return broken;
}

}  // namespace notes
