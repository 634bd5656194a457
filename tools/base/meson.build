configure_file(
  input: 'folders.hpp.in',
  output: 'folders.hpp',
  configuration: {'source': meson.project_source_root(), 'build': meson.project_build_root()},
)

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

# For a test that cannot be built or run here: test(name, shell, args: skipped).
shell = find_program('sh')
skipped = ['-c', 'exit 77']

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
