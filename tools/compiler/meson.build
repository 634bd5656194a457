compiler_sources = files(
  'analysis.cpp',
  'cache.cpp',
  'clang.cpp',
  'clang_gate.cpp',
  'compiler.cpp',
  'diagnostics.cpp',
  'emulator.cpp',
  'findings.cpp',
  'gate.cpp',
  'host_calls.cpp',
  'host_compiler.cpp',
  'ir.cpp',
  'nvcc.cpp',
  'preprocess.cpp',
  'steps.cpp',
  'toolchain.cpp',
  'unsupported.cpp',
)

# What the cache holds depends on the code that made it.
compiler_revision = custom_target(
  'revision.inc',
  input: [compiler_sources, rewrite_sources],
  output: 'revision.inc',
  command: ['sh', '-c', 'cat "$@" | cksum | tr " " ,', 'sh', '@INPUT@'],
  capture: true,
  # Whatever can compile needs the runtime to link with, but must not load it itself.
  depends: emulator_runtime,
)

compiler = declare_dependency(
  link_with: static_library(
    'compiler',
    compiler_sources,
    compiler_revision,
    dependencies: [emulator_report, emulator_rewrite],
    override_options: quick_build,
  ),
  dependencies: base,
)

subdir('tests')
