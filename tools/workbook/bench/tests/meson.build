# Libraries that stand in for compiled .cu files, so that measuring is tested without a GPU.
fakes = []
foreach name, source : {
  'benchmark': 'fake_benchmark.cpp',
  'solution': 'fake_steps.cpp',
  'student': 'fake_steps.cpp',
}
  fakes += shared_module(
    'fake_' + name,
    source,
    cpp_args: '-DIS_STUDENT=@0@'.format(name == 'student'),
    include_directories: root,
    override_options: quick_build,
  )
endforeach

bench_tests = executable(
  'bench_tests',
  files('measure_test.cpp', 'output_test.cpp', 'results_test.cpp', 'sources_test.cpp'),
  dependencies: [testing, workbook_bench],
  override_options: quick_build,
)

# The parts that need gnuplot or nvcc stand alone, so that each can be reported as skipped.
foreach name, filter : {
  'bench': '--test-suite-exclude=plots,sources',
  'bench plots': '--test-suite=plots',
  'bench sources': '--test-suite=sources',
}
  test(
    name,
    bench_tests,
    args: filter,
    depends: [fakes, emulator_runtime],
    suite: 'tools',
    timeout: 900,
  )
endforeach
