// One run over a class: what is to be judged, and the results that are kept in the output folder.
#pragma once

#include "tools/workbook/course/download/download.hpp"
#include "tools/workbook/course/judging/marking.hpp"
#include "tools/workbook/course/judging/swept_folder.hpp"

namespace course {

struct GradeOptions {
  Path download, out, roster, points;
  std::string column;
  Words exercises;  // empty for those that anyone handed in
  std::optional<std::uint64_t> seed;
  std::size_t jobs = 0;  // 0 for one on each core
  bool gpu = false;
  double speed = 0;                 // points for each exercise
  std::size_t slurm = 0;            // the size of the job array
  std::size_t part = 0, parts = 0;  // in a job of that array, counted from 1
  Words arguments;                  // as given, for those jobs
};

class Grading {
 public:
  // Reads the download, and the seed of an earlier run into the same folder.
  Grading(const Project& project, const GradeOptions& options);

  const std::vector<Student>& students() const { return students_; }
  const std::vector<const Exercise*>& exercises() const { return exercises_; }

  // Judges this part's files that have no current result, and stores each result at once.
  void judge_pending() const;

  // Runs no student's code: a file without a stored result is not judged.
  Result result_of(const Student& student, const Exercise& exercise) const;

 private:
  struct Task {
    const Student* student;
    const Exercise* exercise;

    std::string source() const { return source_in(student->submission, *exercise); }
  };

  std::vector<Task> tasks() const;
  Path result_file(const Task& task) const;
  std::string inputs_of(const Task& task) const;
  std::optional<Result> stored(const Task& task) const;
  void store(const Task& task, Result result) const;
  std::string machine() const;
  std::shared_ptr<Sandbox> new_sandbox() const;
  void check(const std::vector<Task>& pending) const;
  void time(const Exercise& exercise, std::vector<Task> tasks) const;

  const Project& project_;
  const GradeOptions& options_;
  SweptFolder scratch_;  // for the students' files and the sandboxes
  base::Descriptor lock_;
  std::vector<Student> students_;
  std::vector<const Exercise*> exercises_;
  std::uint64_t seed_ = 0;
  std::map<const Exercise*, std::string> judges_;  // fingerprints of what decides a verdict
};

}  // namespace course
