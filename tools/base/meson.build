base = declare_dependency(
  link_with: static_library(
    'base',
    files(
      'confine.cpp',
      'files.cpp',
      'finding.cpp',
      'parallel.cpp',
      'process.cpp',
      'render.cpp',
      'text.cpp',
      'verdict.cpp',
    ),
    include_directories: root,
    dependencies: fmt,
    override_options: quick_build,
    gnu_symbol_visibility: 'hidden',
    pic: true,
  ),
  include_directories: root,
  dependencies: [fmt, threads],
)

# doctest's implementation, for programs with their own main.
doctest = declare_dependency(
  link_with: static_library('doctest', 'doctest.cpp', override_options: quick_build),
)

# What every test program links.
testing = declare_dependency(
  link_with: static_library('test_main', 'tests/main.cpp', override_options: quick_build),
  dependencies: [doctest, base],
)

test(
  'base',
  executable(
    'base_tests',
    files('tests/files_test.cpp', 'tests/finding_test.cpp', 'tests/process_test.cpp'),
    dependencies: testing,
    override_options: quick_build,
  ),
  suite: 'tools',
)
