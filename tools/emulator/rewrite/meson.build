rewrite_sources = files(
  'declarations.cpp',
  'kernels.cpp',
  'launches.cpp',
  'rewrite.cpp',
  'sides.cpp',
  'tokens.cpp',
  'variables.cpp',
)

emulator_rewrite = declare_dependency(
  link_with: static_library('emulator_rewrite', rewrite_sources, dependencies: base),
  dependencies: base,
)

subdir('tests')
