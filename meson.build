project(
  'cuda-workbook',
  'cpp',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>=0.61.0',
  # A student waits for this build once, so only the emulator's runtime is optimised further.
  default_options: ['warning_level=2', 'optimization=1', 'debug=false'],
)

cpp = meson.get_compiler('cpp')
fs = import('fs')
root = include_directories('.')

# The project is written for GCC 16. It must also build with the g++ of a machine that is set up for
# CUDA, whose nvcc takes only older ones: so use no part of C++23 that g++ 11 lacks.
if cpp.get_id() == 'gcc' and cpp.version().version_compare('<11')
  error('g++ ' + cpp.version() + ' is too old. Install GCC 16, or set WORKBOOK_INSTALLER=conda.')
endif
add_project_arguments('--std=c++23', language: 'cpp')  # Debian 12's Meson has no such cpp_std

# Designated initialisers may leave members at their defaults. And g++ 13 takes any reference from
# a function that was given a temporary for a dangling one.
add_project_arguments(
  cpp.get_supported_arguments('-Wno-missing-field-initializers', '-Wno-dangling-reference'),
  language: 'cpp',
)

# For code that runs for moments and is slow to optimise: JSON, option parsing, tests.
quick_build = ['optimization=0']

foreach header : ['doctest/doctest.h', 'nlohmann/json.hpp', 'CLI/CLI.hpp']
  cpp.has_header(header, required: true)
endforeach
fmt = dependency('fmt', include_type: 'system')
threads = dependency('threads')
dl = cpp.find_library('dl', required: false)  # part of newer C libraries
yaml = dependency('yaml-cpp', include_type: 'system')
png = dependency('libpng', include_type: 'system')

exercises = []
foreach name : [
  '01_vector_square',
  '02_thrust_mean_var',
  '03_branch_templating',
  '04_voxel_bandwidth',
  '05_popcorn',
  '06_mandelbrot',
  '07_dot_product',
  '08_constant_stencil',
  '09_histogram',
  '10_transpose',
  '11_streams',
  '12_scan',
  '13_matmul',
  '14_multi_gpu',
  '15_bug_hunt',
]
  if fs.exists('checks' / name / 'check.cpp')  # a handout may hold only some
    exercises += name
  endif
endforeach

subdir('tools/base')
subdir('tools/emulator')
subdir('tools/compiler')
subdir('tools/emulator/tests')
subdir('tools/emulator/benchmark')
subdir('checks/support')
subdir('tools/workbook')
subdir('checks')
subdir('tools/workbook/tests')
subdir('tools/workbook/course')
subdir('notes')

# Each exercise's demo with the student's file: for the GPU if there is one, else for the emulator.
foreach name : exercises
  custom_target(
    name,
    output: name,
    command: [workbook, 'build', name, '--output', '@OUTPUT@'],
    build_always_stale: true,  # the workbook's own cache knows what has changed
    console: true,
  )
endforeach
