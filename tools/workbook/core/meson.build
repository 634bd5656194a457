# Exercises, back ends and judging: what the commands, the grader and the exercises' tests share.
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
    ),
    dependencies: [base, compiler, yaml, dl],
    override_options: quick_build,
  ),
  dependencies: [base, compiler, emulator_report, yaml, dl],
)
