test(
  'rewrite',
  executable(
    'rewrite_tests',
    files('property_test.cpp', 'rewrite_test.cpp'),
    dependencies: [testing, emulator_rewrite],
    override_options: quick_build,
  ),
  suite: 'emulator',
  timeout: 120,
)

# Only clang has libFuzzer, whichever compiler builds the rest.
fuzzing_compiler = find_program('clang++', required: false)
if fuzzing_compiler.found()
  custom_target(
    'rewrite_fuzzer',
    input: [files('fuzz.cpp', '../../../base/text.cpp'), rewrite_sources],
    output: 'rewrite_fuzzer',
    command: [
      fuzzing_compiler,
      ['-std=c++20', '-O1', '-g', '-fsanitize=fuzzer,address,undefined', '-fno-sanitize-recover=all'],
      ['-D_GLIBCXX_ASSERTIONS', '-DFMT_HEADER_ONLY', '-I', meson.project_source_root()],
      ['@INPUT@', '-o', '@OUTPUT@'],
    ],
  )
endif
