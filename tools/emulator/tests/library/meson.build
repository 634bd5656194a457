test(
  'library',
  executable(
    'library_tests',
    'library_test.cpp',
    dependencies: [testing, test_programs],
    override_options: quick_build,
  ),
  # nvcc accepted these programs when their output was recorded, and is slow on Thrust.
  env: {'WORKBOOK_GATE': 'clang'},
  suite: 'emulator',
  timeout: 600,
)
