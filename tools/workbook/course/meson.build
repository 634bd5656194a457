libarchive = dependency('libarchive', include_type: 'system', required: false)
if not libarchive.found()
  test('course (needs libarchive)', shell, args: skipped, suite: 'tools')
  subdir_done()
endif

# Each folder imports only those below it:
#   commands   what main.cpp calls
#   marks      points, the roster, and the files that present the marks
#   judging    runs each file in a sandbox, and keeps its result
#   download   finds each student's files
course = declare_dependency(
  link_with: static_library(
    'course',
    files(
      'commands/autograde.cpp',
      'commands/grade.cpp',
      'commands/packing.cpp',
      'download/archive.cpp',
      'download/download.cpp',
      'download/owner.cpp',
      'download/submission.cpp',
      'judging/grading.cpp',
      'judging/marking.cpp',
      'judging/result.cpp',
      'judging/sandbox.cpp',
      'judging/speed.cpp',
      'judging/swept_folder.cpp',
      'marks/gradebook.cpp',
      'marks/points.cpp',
      'marks/report.cpp',
      'marks/roster.cpp',
    ),
    dependencies: [workbook_bench, libarchive],
    override_options: quick_build,
  ),
  dependencies: [workbook_bench, libarchive],
)

workbook_course = executable(
  'workbook-course',
  'main.cpp',
  dependencies: course,
  override_options: quick_build,
)

test(
  'course-formats',
  executable(
    'course_format_tests',
    files('tests/download_test.cpp', 'tests/roster_test.cpp', 'tests/speed_test.cpp'),
    dependencies: [testing, course],
    override_options: quick_build,
  ),
  suite: 'tools',
  timeout: 120,
)

course_command_tests = executable(
  'course_command_tests',
  files('../tests/checkout.cpp', 'tests/grade_test.cpp', 'tests/packing_test.cpp'),
  dependencies: [doctest, course],
  override_options: quick_build,
)
course_test_settings = {
  'depends': [workbook_course, checkers.get('01', [])],
  'suite': 'tools',
  'timeout': 900,
}
test(
  'course-handouts',
  course_command_tests,
  args: '--source-file-exclude=*grade_test.cpp',
  kwargs: course_test_settings,
)
# Skipped where no sandbox can start, as in most containers.
test(
  'course-grading',
  shell,
  args: [
    '-c', 'bwrap --unshare-all --ro-bind / / true || exit 77; exec "$0" "$1"',
    course_command_tests, '--source-file=*grade_test.cpp',
  ],
  kwargs: course_test_settings,
)

benchmark(
  'grade-200',
  find_program('tests/benchmark.sh'),
  args: [workbook_course, '200'],
  depends: checkers.get('01', []),
  env: prebuilt,
  timeout: 1800,
)
