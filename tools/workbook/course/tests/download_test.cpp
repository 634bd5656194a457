// Downloads: whose each file is, and which are kept.
#include "tools/workbook/course/download/download.hpp"

#include <random>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "tools/workbook/course/judging/marking.hpp"

namespace {

using course::Owner;
using course::ZipEntry;
using Sorted = std::map<std::string, std::string>;

struct Downloads {
  std::string zipped(const std::vector<ZipEntry>& entries) const {
    course::write_zip(zip, entries);
    return base::read_file(zip);
  }

  // By id: the source that would be judged, or else the status.
  Sorted sorted(const base::Path& download) const {
    const base::ScratchFolder store;
    Sorted all;
    for (const course::Student& student : course::read_download(project, download, store.path())) {
      const std::optional<course::Result> result = without_judging(student.submission, exercise);
      all[student.owner.id] =
          result ? name_of(result->status) : source_in(student.submission, exercise);
    }
    return all;
  }

  // A zip file and a folder give the same.
  void expect(const std::vector<ZipEntry>& entries, const Sorted& expected) const {
    zipped(entries);
    CHECK(sorted(zip) == expected);
    const base::ScratchFolder folder;
    for (const ZipEntry& entry : entries)
      base::write_file(folder.path() / entry.name, entry.contents);
    CHECK(sorted(folder.path()) == expected);
  }

  workbook::Project project;
  const workbook::Exercise& exercise = project.exercises().front();
  std::string file = exercise.file_name;
  base::ScratchFolder scratch;
  base::Path zip = scratch.path() / "down load.zip";
};

}  // namespace

TEST_CASE("any name, id and file come back from Canvas's and Moodle's names") {
  std::mt19937 random(3);
  const auto words = [&](const std::vector<std::string>& parts) {
    std::string text = "a";
    for (unsigned count = random() % 5; count > 0; --count) text += parts[random() % parts.size()];
    return text;
  };
  for (int round = 0; round < 1000; ++round) {
    const std::string name = words({"b", "é", "_c", "-", "2"});
    const std::string file = words({"_1_2_", "x", " ", "-1", "_LATE_"}) + ".cu";
    const std::string id = std::to_string(random() % 100000);
    const char* late = round % 2 == 0 ? "LATE_" : "";
    const std::vector<Owner> owners{
        course::owner_of(fmt::format("{}_{}{}_77_{}", name, late, id, file), false),
        course::owner_of(fmt::format("{}_{}_assignsubmission_file_{}", name, id, file), false)};
    for (const Owner& owner : owners) {
      CHECK(owner.name == name);
      CHECK(owner.id == id);
      CHECK(owner.file == file);
    }
    CHECK(owners[0].late == (round % 2 == 0));
    CHECK(course::owner_of(fmt::format("{}anon_{}_77_{}", late, id, file), false).id == id);
  }
}

TEST_CASE_FIXTURE(Downloads, "Canvas's and Moodle's downloads are read as they come") {
  const std::string again = base::Path(file).stem().string() + "-2.cu";
  expect({{"ada_11_900_" + again, "A"},
          {"bo_LATE_12_901_submission.zip", zipped({{exercise.name + "/" + file, "B"}})},
          {"cy_13_text.html", "<p>"},
          {"LATE_anon_x7Qz_902_" + file, "D"}},
         {{"11", "A"}, {"12", "B"}, {"13", "missing"}, {"x7Qz", "D"}});
  expect({{"week/Ada N_21_assignsubmission_file_/" + file, "A"},
          {"week/Bo_22_assignsubmission_file/" + file, "B"},
          {"week/Cy_23_assignsubmission_file_" + file, "C"}},
         {{"21", "A"}, {"22", "B"}, {"23", "C"}});
}

TEST_CASE_FIXTURE(Downloads, "each fault has its status, and touches one student") {
  const std::string own = "whole/exercises/" + exercise.name + "/" + file;
  expect({{own, "A"},
          {"whole/checks/" + exercise.name + "/skeleton/" + file, "skeleton"},
          {"whole/__MACOSX/" + file, "litter"},
          {"same/a/" + file, "B\n"},
          {"same/b/" + file,
           "\xEF\xBB\xBF"
           "B\r\n"},
          {"two/a/" + file, "B"},
          {"two/b/" + file, "C"},
          {"blank/" + file, "\xEF\xBB\xBF \r\n"},
          {"other/answer.cu", "D"},
          {"none/essay.pdf", "E"},
          {"large/" + file, std::string((1 << 20) + 1, 'x')},
          {"up.zip", zipped({{"../same/" + file, "F"}})},
          {"root.zip", zipped({{"/" + file, "F"}})},
          {"deep.zip", zipped({{"a.zip", zipped({{"b.zip", zipped({{file, "G"}})}})}})},
          {"damaged.zip", "PK\3\4 and no more"}},
         {{"whole", "A"},
          {"same", "B\n"},
          {"two", "doubled"},
          {"blank", "empty"},
          {"other", "misnamed"},
          {"none", "missing"},
          {"large", "refused"},
          {"up", "refused"},
          {"root", "refused"},
          {"deep", "refused"},
          {"damaged", "refused"}});
}

TEST_CASE_FIXTURE(Downloads, "a link to a neighbour's file is refused") {
  const base::Path folder = scratch.path() / "class";
  base::write_file(folder / "ada" / file, "A");
  std::filesystem::create_directory(folder / "bo");
  std::filesystem::create_symlink("../ada/" + file, folder / "bo" / file);
  std::filesystem::create_symlink("ada", folder / "cy");
  CHECK(sorted(folder) == Sorted{{"ada", "A"}, {"bo", "refused"}, {"cy", "missing"}});
}

TEST_CASE("ids that differ have files that differ, inside the folder") {
  std::set<std::string> stems;
  for (const char* id : {"ada", "Ada", "a/b", "a_b", "a b", "..", "-x", "é", "è"}) {
    const std::string stem = course::Student{.owner = {.id = id}}.file_stem();
    CHECK(stems.insert(stem).second);
    CHECK(!stem.contains('/'));
  }
}
