# The workbook is told not to call ninja when ninja has called it.
prebuilt = {'WORKBOOK_PREBUILT': '1'}

exercise_tests = executable(
  'exercise_tests',
  files('tests/answer.cpp', 'tests/exercise_test.cpp'),
  dependencies: [workbook_core, doctest],
  override_options: quick_build,
)

checkers = {}
foreach name : exercises
  number = name.split('_')[0]
  checker = executable(
    'checker-' + number,
    name / 'check.cpp',
    dependencies: check_support,
    # A reference rounds as it is written, on every processor.
    cpp_args: '-ffp-contract=off',
  )
  checkers += {number: checker}

  run_target(
    'check-' + number,
    command: [workbook, 'check', name],
    depends: checker,
    env: prebuilt,
  )

  suites = {'solution': 'solutions', 'demo': 'solutions', 'answers': 'answers'}
  foreach part : ['solution', 'demo', 'answers', 'skeleton', 'parts']
    test(
      number + '-' + part,
      exercise_tests,
      args: [name, get_option('seeds').to_string(), '--test-case=' + part],
      depends: checker,
      env: prebuilt,
      suite: suites.get(part, 'exercises'),
      timeout: 900,
    )
  endforeach
endforeach

test(
  'patterns',
  executable(
    'pattern_tests',
    files('support/pattern.cpp', 'tests/pattern_test.cpp'),
    dependencies: testing,
    override_options: quick_build,
  ),
  suite: 'tools',
)
