project(
  'cuda-workbook',
  'cpp',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  # A student waits for this build once, so only the emulator's runtime is optimised further.
  default_options: ['cpp_std=c++20', 'warning_level=2', 'optimization=1', 'debug=false'],
)

cpp = meson.get_compiler('cpp')
fs = import('fs')
root = include_directories('.')

# Designated initialisers may leave members at their defaults.
add_project_arguments('-Wno-missing-field-initializers', language: 'cpp')

# For code that runs for moments and is slow to optimise: JSON, option parsing, tests.
quick_build = ['optimization=0']

foreach header : ['doctest/doctest.h', 'nlohmann/json.hpp', 'CLI/CLI.hpp']
  cpp.has_header(header, required: true)
endforeach
fmt = dependency('fmt', include_type: 'system')
threads = dependency('threads')
yaml = dependency('yaml-cpp', include_type: 'system')
png = dependency('libpng', include_type: 'system')

subdir('tools/base')
subdir('tools/emulator')
subdir('tools/compiler')
subdir('tools/emulator/tests')
subdir('tools/emulator/benchmark')
subdir('checks/support')
subdir('tools/workbook')
subdir('checks')
subdir('notes')
