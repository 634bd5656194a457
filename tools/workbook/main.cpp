// The command line.
#include <algorithm>
#include <functional>

#include <CLI/CLI.hpp>

#include "tools/workbook/commands/commands.hpp"
#include "tools/workbook/commands/editor.hpp"
#include "tools/workbook/core/ending.hpp"

namespace workbook {
namespace {

constexpr const char* exercise_help = "5, 05, popcorn or a path; by default the current exercise";

class CommandLine {
 public:
  CommandLine() {
    app_.require_subcommand(0, 1);
    app_.footer(R"(Examples:
  ./workbook                    show progress, and check the first unfinished exercise
  ./workbook watch              check on every save
  ./workbook check 5            check exercise 05
  ./workbook run my_kernel.cu   run any CUDA program, with or without a GPU
  ./workbook check --help       a command's options

Exit status: 0 passed, 1 the code is wrong, 2 it could not be judged.)");
    add_check();
    add_programs();
    add_bench();
    add_student_loop();
    add_course();
    add_upkeep();
  }

  Outcome run(int argc, char** argv) {
    // What follows "--" is for the user's program.
    char** own_end = std::find(argv, argv + argc, std::string_view("--"));
    if (own_end != argv + argc) program_.arguments.assign(own_end + 1, argv + argc);
    try {
      app_.parse(static_cast<int>(own_end - argv), argv);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? Outcome::passed : Outcome::not_judged;
    }
    return action_(Project());
  }

 private:
  using Action = std::function<Outcome(const Project&)>;

  CLI::App& add(const char* name, const char* summary, const char* examples, const Action& action) {
    CLI::App& command = *app_.add_subcommand(name, summary);
    command.footer(std::string("Examples:\n") + examples);
    command.callback([this, action] { action_ = action; });
    return command;
  }

  static void add_backend(CLI::App& command, std::optional<Backend>& backend) {
    const auto choose = [&backend](const std::string& name) {
      backend = name == name_of(Backend::gpu) ? Backend::gpu : Backend::cpu;
    };
    command.add_option_function<std::string>("--backend", choose, "cpu is the emulator")
        ->check(CLI::IsMember({"cpu", "gpu"}));
  }

  void add_check() {
    CLI::App& command = add("check", "Check exercises, on the emulator and then on a GPU",
                            "  ./workbook check all\n"
                            "  ./workbook check popcorn --step 2 --seed 4127\n"
                            "  ./workbook check 1 --file attempt.cu --json",
                            [this](const Project& project) { return check(project, check_); });
    command.add_option("exercises", check_.exercises, std::string(exercise_help) + "; or all");
    CLI::Option* solution = command.add_flag("--solution", check_.solution, "Check our solution");
    command.add_option("--file", check_.file, "Check this file")
        ->check(CLI::ExistingFile)
        ->excludes(solution);
    add_backend(command, check_.backend);
    command.add_option("--seed", check_.seed, "Repeat the inputs of an earlier check");
    command.add_option("--step", check_.steps, "Only this step")->allow_extra_args(false);
    command.add_flag("--sanitize", check_.sanitize, "On the GPU, under compute-sanitizer");
    command.add_flag("--json", check_.json, "Print JSON");
  }

  void add_program_options(CLI::App& command) {
    command.add_option("program", program_.targets, "An exercise, or source files");
    command.add_flag("--solution", program_.solution, "With our solution");
    command.add_option("-I", program_.include_folders, "A folder of headers")
        ->allow_extra_args(false);
    command.add_option("-D", program_.defines, "NAME or NAME=VALUE")->allow_extra_args(false);
    command.add_option("--std", program_.standard, "The C++ standard")
        ->check(CLI::IsMember({"c++17", "c++20"}));
  }

  void add_programs() {
    CLI::App& runner =
        add("run", "Run an exercise's demo or any CUDA program, on a GPU if there is one",
            "  ./workbook run mandelbrot --solution\n"
            "  ./workbook run main.cu kernels.cu -I include -D N=64 -- its own arguments\n"
            "  ./workbook run 1 --debug",
            [this](const Project& project) { return workbook::run(project, program_); });
    add_program_options(runner);
    add_backend(runner, program_.backend);
    runner.add_flag("--debug", program_.debug, "Stop gdb inside the first kernel, on the emulator");

    CLI::App& profiler =
        add("profile", "Count memory traffic by kernel and line, on the emulator",
            "  ./workbook profile voxel\n  ./workbook profile transpose.cu --json",
            [this](const Project& project) { return profile(project, program_, json_); });
    add_program_options(profiler);
    profiler.add_flag("--json", json_, "Print JSON");

    CLI::App& builder =
        add("build", "Build a program as run does, and keep it", "  ./workbook build 5 -o popcorn",
            [this](const Project& project) { return build(project, program_, output_); });
    add_program_options(builder);
    add_backend(builder, program_.backend);
    builder.add_option("-o,--output", output_, "The program's path")->required();
  }

  void add_bench() {
    CLI::App& command =
        add("bench", "Time code on the GPU beside baselines and the limit, or show recorded times",
            "  ./workbook bench 4\n"
            "  ./workbook bench all --solution --csv\n"
            "  ./workbook bench 1 --experiment all",
            [this](const Project& project) { return benchmark(project, benched_, bench_); });
    command.add_option("exercises", benched_, "5, 05, popcorn or a path; by default all");
    command.add_flag("--solution", bench_.solution, "Leave your files out");
    CLI::Option* json = command.add_flag("--json", bench_.json, "Print JSON");
    command.add_flag("--csv", bench_.csv, "Print CSV")->excludes(json);
    command.add_option("--experiment", bench_.experiment, "Run and plot this experiment, or all");
    command.add_flag("--record", bench_.record, "Keep the solutions' results in docs/results");
    command.add_flag("--redraw", bench_.redraw, "Make the tables and plots of docs/results again");
  }

  void add_student_loop() {
    add("list", "Show progress by step: # passed, ? changed since, . to do", "  ./workbook list",
        list);
    add("watch", "Check on every save", "  ./workbook watch\n  ./workbook watch 3",
        [this](const Project& project) { return watch(project, exercise_); })
        .add_option("exercise", exercise_, exercise_help);

    CLI::App& hinter =
        add("hint", "Give a hint for the step that fails; ask again for a stronger one",
            "  ./workbook hint\n  ./workbook hint 4 --step 2",
            [this](const Project& project) { return hint(project, exercise_, step_); });
    hinter.add_option("exercise", exercise_, exercise_help);
    hinter.add_option("--step", step_, "For this step");

    CLI::App& shower =
        add("solution", "Show how our solution differs from your file", "  ./workbook solution 1",
            [this](const Project& project) { return solution(project, exercise_, yes_); });
    shower.add_option("exercise", exercise_, exercise_help);
    shower.add_flag("-y,--yes", yes_, "Do not ask, even if you have not passed yet");

    add("reset", "Restore the skeleton, and keep your work as a backup", "  ./workbook reset 2",
        [this](const Project& project) { return reset(project, exercise_); })
        .add_option("exercise", exercise_, exercise_help);
  }

  // For the help alone: the launcher gives these to tools/workbook/course.
  void add_course() {
    for (const auto& [name, summary] : {std::pair{"submit", "Pack your files to hand them in"},
                                        {"handout", "Make a students' copy, without solutions"},
                                        {"grade", "Mark a class's submissions, each in a sandbox"},
                                        {"gradescope", "Make an autograder for Gradescope"}}) {
      app_.add_subcommand(name, summary)->allow_extras()->callback([] {
        throw std::runtime_error(
            "this command needs libarchive, and runs through ./workbook or as workbook-course");
      });
    }
  }

  void add_upkeep() {
    add("doctor", "Report compilers, driver and cards, and how to get what is missing",
        "  ./workbook doctor", doctor);
    add("setup", "Install and build what is needed, and set up editors", "  ./workbook setup",
        [](const Project& project) {
          configure_editors(project);
          return Outcome::passed;
        });
    add("test", "Run the project's own tests", "  ./workbook test\n  ./workbook test --suite tools",
        [](const Project&) -> Outcome {
          throw std::runtime_error("the launcher runs the tests: use ./workbook test");
        });
  }

  CLI::App app_{"A CUDA workbook that checks your code with or without a GPU.", "./workbook"};
  Action action_ = resume;
  CheckOptions check_;
  ProgramOptions program_;
  bench::Options bench_;
  std::vector<std::string> benched_;
  std::string exercise_;
  std::optional<int> step_;
  Path output_;
  bool json_ = false;
  bool yes_ = false;
};

}  // namespace
}  // namespace workbook

int main(int argc, char** argv) {
  return workbook::exit_status_of([&] { return workbook::CommandLine().run(argc, argv); });
}
