# Libraries that stand in for compiled .cu files, so that measuring is tested without a GPU.
fakes = {}
foreach name, source : {
  'BENCHMARK': 'fake_benchmark.cpp',
  'SOLUTION': 'fake_steps.cpp',
  'STUDENT': 'fake_steps.cpp',
}
  fakes += {
    name: shared_module(
      'fake_' + name.to_lower(),
      source,
      cpp_args: '-DIS_STUDENT=@0@'.format(name == 'STUDENT'),
      include_directories: root,
      override_options: quick_build,
    ),
  }
endforeach

bench_tests = executable(
  'bench_tests',
  files('measure_test.cpp', 'output_test.cpp', 'results_test.cpp', 'sources_test.cpp'),
  dependencies: [testing, workbook_bench],
  override_options: quick_build,
)

bench_environment = {'SOURCE_ROOT': meson.project_source_root()}
fake_libraries = []
foreach name, fake : fakes
  bench_environment += {'FAKE_' + name: fake.full_path()}
  fake_libraries += fake
endforeach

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
    env: bench_environment,
    depends: [fake_libraries, emulator_runtime],
    suite: 'tools',
    timeout: 900,
  )
endforeach
