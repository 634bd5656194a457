#include "tools/workbook/core/backend.hpp"

#include "tools/workbook/core/card.hpp"

namespace workbook {

const char* name_of(Backend backend) {
  return backend == Backend::cpu ? "cpu" : "gpu";
}

std::string title_of(Backend backend) {
  return backend == Backend::cpu ? "emulator" : required_card().name;
}

compiler::Job job_for(Backend backend) {
  return {.backend = backend,
          .architecture = backend == Backend::gpu ? required_card().architecture : ""};
}

compiler::Job library_job(const Exercise& exercise, const Path& file, Backend backend) {
  compiler::Job job = job_for(backend);
  job.sources = {file};
  job.product = compiler::Product::library;
  job.include_folders = {exercise.folder(), exercise.root};
  return job;
}

compiler::Job demo_job(const Exercise& exercise, const Path& file, Backend backend) {
  compiler::Job job = library_job(exercise, file, backend);
  job.sources.push_back(exercise.demo_file());
  job.product = compiler::Product::program;
  job.libraries = {"png"};
  return job;
}

}  // namespace workbook
