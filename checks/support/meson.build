check_support = declare_dependency(
  link_with: static_library(
    'check_support',
    files(
      'accesses.cpp',
      'blame.cpp',
      'compare.cpp',
      'inputs.cpp',
      'main.cpp',
      'pattern.cpp',
      'pictures.cpp',
      'serve.cpp',
      'step.cpp',
      'technique.cpp',
      'trial.cpp',
      'worker.cpp',
    ),
    dependencies: [emulator_report, png],
  ),
  dependencies: [doctest, emulator_report, png, dl],
)
