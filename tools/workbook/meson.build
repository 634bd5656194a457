subdir('core')
subdir('bench')

workbook = executable(
  'workbook',
  files(
    'commands/benchmark.cpp',
    'commands/check.cpp',
    'commands/doctor.cpp',
    'commands/editor.cpp',
    'commands/hint.cpp',
    'commands/json.cpp',
    'commands/keyboard.cpp',
    'commands/list.cpp',
    'commands/profile.cpp',
    'commands/program.cpp',
    'commands/progress.cpp',
    'commands/reset.cpp',
    'commands/run.cpp',
    'commands/solution.cpp',
    'commands/warp_picture.cpp',
    'commands/watch.cpp',
  ),
  'main.cpp',
  dependencies: [workbook_core, workbook_bench],
  override_options: quick_build,
)
