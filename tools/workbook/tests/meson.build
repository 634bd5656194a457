test(
  'workbook',
  executable(
    'workbook_tests',
    files('../commands/warp_picture.cpp', 'sanitizer_test.cpp', 'warp_picture_test.cpp'),
    dependencies: [testing, workbook_core],
    override_options: quick_build,
  ),
  suite: 'tools',
)

test(
  'commands',
  executable(
    'command_tests',
    files(
      'bench_test.cpp',
      'check_test.cpp',
      'checkout.cpp',
      'loop_test.cpp',
      'run_test.cpp',
      'toolkit_test.cpp',
    ),
    dependencies: [doctest, workbook_core],
    override_options: quick_build,
  ),
  depends: [workbook, checkers.get('01', [])],
  suite: 'tools',
  timeout: 600,
)
