compiler_tests = executable(
  'compiler_tests',
  files('build_test.cpp', 'clang_test.cpp', 'diagnostics_test.cpp', 'errors_test.cpp'),
  dependencies: [testing, compiler, emulator_report, dl],
  override_options: quick_build,
)

# Each run names a doctest suite and its environment.
runs = {
  'compiler': ['build', {}],
  'errors without nvcc': ['gate', {'WORKBOOK_GATE': 'clang'}],
}
clangs = []
foreach version : range(14, 31)
  name = 'clang++-@0@'.format(version)
  if find_program(name, required: false).found()
    clangs += name
  endif
endforeach
foreach name : clangs.length() > 0 ? clangs : ['clang++']
  runs += {name: ['clang', {'WORKBOOK_GATE': 'clang', 'WORKBOOK_CLANG': name}]}
endforeach
runs += {
  'errors with nvcc': ['gate', {'WORKBOOK_GATE': 'nvcc'}],
  'builds with nvcc': ['nvcc', {}],
}

has_nvcc = find_program('nvcc', '/usr/local/cuda/bin/nvcc', required: false).found()
foreach name, run : runs
  if has_nvcc or not name.endswith('with nvcc')
    test(name, compiler_tests, args: '-ts=' + run[0], env: run[1], suite: 'tools', timeout: 600)
  else
    test(name, shell, args: skipped, suite: 'tools')
  endif
endforeach
