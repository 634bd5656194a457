workbook_bench = declare_dependency(
  link_with: static_library(
    'workbook_bench',
    files(
      'build.cpp',
      'command.cpp',
      'json.cpp',
      'labels.cpp',
      'measure.cpp',
      'plots.cpp',
      'recorded.cpp',
      'results.cpp',
      'sampling.cpp',
      'tables.cpp',
      'worker.cpp',
    ),
    dependencies: workbook_core,
    override_options: quick_build,
  ),
  dependencies: workbook_core,
)

subdir('tests')
