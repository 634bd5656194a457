test_programs = declare_dependency(
  link_with: static_library(
    'test_programs',
    files('check_program.cpp', 'program.cpp', 'sanitizer_table.cpp'),
    cpp_args: '-DPROGRAMS="@0@"'.format(meson.current_source_dir() / 'programs'),
    dependencies: base,
    override_options: quick_build,
  ),
  dependencies: [compiler, emulator_report],
)

record_on_gpu = executable(
  'record_on_gpu',
  'record_on_gpu.cpp',
  dependencies: [test_programs, doctest],
  override_options: quick_build,
)
run_target('record-on-gpu', command: record_on_gpu)

subdir('library')
program_tests = executable(
  'program_tests',
  'programs_test.cpp',
  cpp_args: '-DMANUAL="@0@"'.format(meson.project_source_root() / 'docs/emulator.md'),
  dependencies: [test_programs, testing],
  override_options: quick_build,
)
foreach group : ['faulty', 'sound', 'refused', 'counters', 'manual']
  test(
    'programs-' + group,
    program_tests,
    args: '--test-case=@0@ *'.format(group),
    # The recording has shown that nvcc takes these programs, so it is not asked again.
    env: {'WORKBOOK_GATE': 'clang'},
    suite: 'emulator',
    timeout: 1200,
  )
endforeach
