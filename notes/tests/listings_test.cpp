// On the emulator, every listing prints what the notes show.
#include <doctest/doctest.h>

#include "notes/tests/book.hpp"
#include "notes/tests/markdown.hpp"
#include "notes/tests/quotation.hpp"
#include "tools/base/process.hpp"

using namespace notes;

namespace {

// A console block: a command after "$ ", and what it prints.
struct Transcript {
  std::string where;
  std::string command;
  std::string output;
};

std::vector<Transcript> read_transcripts() {
  std::vector<Transcript> transcripts;
  for (const Page& page : read_pages(root() / "notes")) {
    for (const CodeBlock& block : page.code) {
      if (block.language != "console") continue;
      const std::size_t newline = block.text.find('\n');
      transcripts.push_back({base::display_path(page.file) + ":" + std::to_string(block.line),
                             block.text.substr(0, newline), block.text.substr(newline + 1)});
    }
  }
  return transcripts;
}

std::string command_for(const std::string& verb, const base::Path& listing) {
  return "$ ./workbook " + verb + " " + base::display_path(listing);
}

// What the listing prints, followed by its warnings and findings.
std::string run_listing(const base::Path& listing) {
  const base::Exit exit =
      base::run({.arguments = {WORKBOOK_PROGRAM, "run", "--backend", "cpu", listing},
                 .environment = {{"WORKBOOK_ROOT", root()}}});
  // The notes leave out the first line, which names the file and the back end.
  const std::string findings = exit.err.substr(exit.err.find('\n') + 1);
  if (!base::read_file(listing).starts_with("// Wrong on purpose")) {
    CHECK_MESSAGE(exit.ok(), exit.err);
    CHECK_MESSAGE(findings.empty(), findings);
  }
  return exit.out + findings;
}

// The workbook gets a project of its own, so that it leaves no pictures in the student's.
std::string profile_listing(const base::Path& listing) {
  const base::ScratchFolder project;
  std::filesystem::create_directory(project.path() / "exercises");
  std::filesystem::create_directory_symlink(root() / "common", project.path() / "common");
  const base::Exit exit = base::run({.arguments = {WORKBOOK_PROGRAM, "profile", listing},
                                     .environment = {{"WORKBOOK_ROOT", project.path()}}});
  CHECK_MESSAGE(exit.ok(), exit.err);
  return exit.out;
}

}  // namespace

TEST_CASE("every listing prints what the notes show") {
  std::vector<Transcript> unchecked = read_transcripts();
  const auto check_against = [&](const std::string& command, const std::string& output) {
    return std::erase_if(unchecked, [&](const Transcript& shown) {
      if (shown.command != command) return false;
      CHECK_MESSAGE(shows(shown.output, output), shown.where, ": it prints\n", output);
      CHECK_MESSAGE(!shows(shown.output, ""), shown.where, " shows nothing");
      return true;
    });
  };

  for (const base::Path& listing : files_in("notes/listings")) {
    CAPTURE(listing);
    std::size_t shown = check_against(command_for("run", listing), run_listing(listing));
    const std::string profile = command_for("profile", listing);
    if (std::ranges::count(unchecked, profile, &Transcript::command) > 0) {
      shown += check_against(profile, profile_listing(listing));
    }
    CHECK_MESSAGE(shown > 0, "no page shows what this listing prints");
  }
  for (const Transcript& shown : unchecked) FAIL_CHECK(shown.where, ": cannot run ", shown.command);
}
