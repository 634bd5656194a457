boost_context = cpp.find_library('boost_context')

libbacktrace = cpp.find_library('backtrace', required: false)
if not libbacktrace.found()
  # Debian and Ubuntu keep it in their own GCC's folder, where no other compiler looks.
  system_gcc = run_command('/usr/bin/gcc', '-print-file-name=', check: true).stdout().strip()
  libbacktrace = declare_dependency(
    compile_args: '-idirafter' + system_gcc / 'include',
    dependencies: cpp.find_library('backtrace', dirs: system_gcc),
  )
endif

runtime_includes = [root, include_directories('../include')]
# Stacks are walked by their frame pointers.
runtime_arguments = ['-fno-omit-frame-pointer', '-fno-semantic-interposition', '-fno-plt']

# What can be tested without running a kernel.
runtime_parts = static_library(
  'runtime_parts',
  files('memory/written.cpp', 'races/knowledge.cpp', 'races/order.cpp', 'races/shadow.cpp'),
  include_directories: root,
  override_options: ['optimization=2'],
  gnu_symbol_visibility: 'hidden',
  pic: true,
)

# What runs once for each API call or finding, where the time to build matters more.
runtime_calls = static_library(
  'runtime_calls',
  files(
    'api/algorithms.cpp',
    'api/children.cpp',
    'api/copies.cpp',
    'api/copy_calls.cpp',
    'api/device_calls.cpp',
    'api/errors.cpp',
    'api/launch.cpp',
    'api/memory_calls.cpp',
    'api/stream_calls.cpp',
    'api/streams.cpp',
    'memory/bounds_findings.cpp',
    'memory/heap.cpp',
    'memory/leaks.cpp',
    'memory/names.cpp',
    'memory/race_findings.cpp',
    'memory/stray_pointers.cpp',
    'memory/unset_findings.cpp',
    'reports/arithmetic.cpp',
    'reports/crashes.cpp',
    'reports/findings.cpp',
    'reports/process.cpp',
    'reports/source.cpp',
    'reports/timing.cpp',
    'reports/trace.cpp',
    'scheduler/hangs.cpp',
    'scheduler/output.cpp',
    'scheduler/undefined.cpp',
    'settings.cpp',
  ),
  include_directories: runtime_includes,
  cpp_args: runtime_arguments,
  dependencies: fmt,
  override_options: quick_build,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)

runtime_debugger = static_library(
  'runtime_debugger',
  'debugger.cpp',
  include_directories: runtime_includes,
  override_options: quick_build + ['debug=true'],
  gnu_symbol_visibility: 'hidden',
  pic: true,
)

emulator_runtime = shared_library(
  'cuemu',
  files(
    'hooks.cpp',
    'memory/access.cpp',
    'memory/allocation.cpp',
    'memory/variables.cpp',
    'reports/profile.cpp',
    'reports/stack.cpp',
    'running.cpp',
    'scheduler/atomics.cpp',
    'scheduler/fibers.cpp',
    'scheduler/limits.cpp',
    'scheduler/scheduler.cpp',
    'scheduler/warp.cpp',
  ),
  include_directories: runtime_includes,
  cpp_args: runtime_arguments,
  dependencies: [emulator_report, boost_context, libbacktrace],
  link_with: runtime_parts,
  link_whole: [runtime_calls, runtime_debugger, device_library],
  link_args: [
    '-Wl,-z,nodelete',  # its signal and exit handlers stay
    '-Wl,-Bsymbolic-functions',
    '-Wl,--wrap=dl_iterate_phdr',
    '-Wl,--version-script=' + meson.current_source_dir() / 'exports.map',
  ],
  link_depends: 'exports.map',
  override_options: ['optimization=2'],
  gnu_symbol_visibility: 'hidden',
)

test(
  'runtime',
  executable(
    'runtime_tests',
    files('tests/races_test.cpp', 'tests/source_test.cpp', 'tests/written_test.cpp'),
    files('reports/source.cpp'),
    link_with: runtime_parts,
    dependencies: testing,
    override_options: quick_build,
  ),
  suite: 'emulator',
  timeout: 300,
)
