# Exercises, back ends and judging: what the commands and the tests of the exercises share.
workbook_core = declare_dependency(
  link_with: static_library(
    'workbook_core',
    files(
      'backend.cpp',
      'card.cpp',
      'csv.cpp',
      'ending.cpp',
      'exercise.cpp',
      'judge.cpp',
      'project.cpp',
      'sanitizer.cpp',
      'verdict_text.cpp',
      'warp_picture.cpp',
    ),
    dependencies: [base, compiler, yaml, dl],
    override_options: quick_build,
  ),
  dependencies: [base, compiler, emulator_report, yaml, dl],
)

subdir('bench')

workbook = executable(
  'workbook',
  files(
    'commands/benchmark.cpp',
    'commands/check.cpp',
    'commands/doctor.cpp',
    'commands/hint.cpp',
    'commands/list.cpp',
    'commands/profile.cpp',
    'commands/reset.cpp',
    'commands/run.cpp',
    'commands/solution.cpp',
    'commands/watch.cpp',
    'editor.cpp',
    'json.cpp',
    'keyboard.cpp',
    'main.cpp',
    'program.cpp',
    'progress.cpp',
  ),
  dependencies: [workbook_core, workbook_bench],
  override_options: quick_build,
)
