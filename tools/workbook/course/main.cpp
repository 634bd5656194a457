// The command line of the course's commands. They are a program of their own, so that a student's
// first build does not wait for them.
#include <clocale>

#include <CLI/CLI.hpp>

#include "tools/workbook/core/ending.hpp"
#include "tools/workbook/course/commands/commands.hpp"
#include "tools/workbook/course/judging/speed.hpp"

namespace course {
namespace {

using workbook::Project;

class CommandLine {
 public:
  CommandLine() {
    app_.require_subcommand(1);
    add_packing();
    add_grade();
  }

  base::Outcome run(int argc, char** argv) {
    grade_.arguments.assign(argv + 1, argv + argc);
    try {
      app_.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? base::Outcome::passed : base::Outcome::not_judged;
    }
    return outcome_;
  }

 private:
  CLI::App& add(const char* name, const char* summary, const char* examples,
                std::function<void()> action) {
    return *app_.add_subcommand(name, summary)
                ->footer(std::string("Examples:\n") + examples)
                ->callback(std::move(action));
  }

  static void add_points(CLI::App& command, Path& file) {
    command.add_option("--points", file, "YAML with each step's points: \"01: [3, 3, 3, 1]\"")
        ->check(CLI::ExistingFile);
  }

  void add_packing() {
    CLI::App& copier = add("handout", "Make a students' copy, without solutions",
                           "  ./workbook handout ../week1 1 2",
                           [this] { handout(Project(), folder_, exercises_); });
    copier.add_option("folder", folder_, "A new folder")->required();
    copier.add_option("exercises", exercises_, "By default all");

    CLI::App& packer = add("submit", "Pack your files to hand them in",
                           "  ./workbook submit\n  ./workbook submit 3 4 -o week2.zip",
                           [this] { submit(Project(), submission_, exercises_); });
    packer.add_option("exercises", exercises_, "By default those that you have changed");
    packer.add_option("-o,--output", submission_, "The zip file")->capture_default_str();

    CLI::App& maker =
        add("gradescope", "Make an autograder for Gradescope", "  ./workbook gradescope 1 2",
            [this] { gradescope(Project(), autograder_, exercises_, points_); });
    maker.add_option("exercises", exercises_, "Those of the assignment")->required();
    maker.add_option("-o,--output", autograder_, "The zip file")->capture_default_str();
    add_points(maker, points_);
  }

  void add_grade() {
    CLI::App& command =
        add("grade", "Mark a class's submissions, each in a sandbox",
            "  ./workbook grade submissions.zip --out marks\n"
            "  ./workbook grade submissions.zip --out marks --exercises 1 2 --roster gradebook.csv",
            [this] {
              grade_.gpu = grade_.gpu || grade_.speed > 0;
              std::tie(grade_.part, grade_.parts) = part_;
              outcome_ = grade(Project(), grade_);
            });
    command.add_option("download", grade_.download, "A folder or zip file with all submissions")
        ->required()
        ->check(CLI::ExistingPath);
    command.add_option("--out", grade_.out, "The folder for marks; name it again to resume")
        ->required();
    command.add_option("--exercises", grade_.exercises, "By default those that anyone worked on")
        ->delimiter(',');
    CLI::Option* roster =
        command.add_option("--roster", grade_.roster, "Your class list, as CSV, to fill in")
            ->check(CLI::ExistingFile);
    command.add_option("--column", grade_.column, "The roster's heading for the marks")
        ->needs(roster);
    add_points(command, grade_.points);
    command.add_option("--seed", grade_.seed, "By default a secret one, kept in seed.txt");
    command.add_option("--jobs", grade_.jobs, "Submissions at once; by default one a core")
        ->check(CLI::Range(1, 1024));
    command.add_flag("--gpu", grade_.gpu, "A step must pass on the GPU too");
    command.add_option("--speed", grade_.speed, "Points for each exercise's speed on the GPU")
        ->check(CLI::Range(0.0, 1000.0));
    command.add_option("--slurm", grade_.slurm, "Run as a Slurm array of this many jobs")
        ->check(CLI::Range(1, 1000));
    command.add_option("--part", part_)->delimiter('/')->group("");
  }

  CLI::App app_{"Runs a course on the workbook.", "./workbook"};
  GradeOptions grade_;
  std::pair<std::size_t, std::size_t> part_;
  Words exercises_;
  Path folder_, points_, submission_ = "submission.zip", autograder_ = "autograder.zip";
  base::Outcome outcome_ = base::Outcome::passed;
};

// The commands that only this program and its scripts give.
bool run_internal(const std::string& command, const Words& words) {
  if (command == "compile-inside") {
    compile_inside(words);
  } else if (command == "measure-inside") {
    measure_inside(words.at(0), words.at(1));
  } else if (command == "autograde") {
    autograde(Project(), words.at(0), words.at(1), words.at(2));
  } else {
    return false;
  }
  return true;
}

}  // namespace
}  // namespace course

int main(int argc, char** argv) {
  std::setlocale(LC_CTYPE, "C.UTF-8");  // libarchive converts names to this encoding
  return workbook::exit_status_of([&] {
    const bool internal = argc > 1 && course::run_internal(argv[1], {argv + 2, argv + argc});
    return internal ? base::Outcome::passed : course::CommandLine().run(argc, argv);
  });
}
