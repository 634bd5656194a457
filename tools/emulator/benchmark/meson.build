benchmark(
  'emulator',
  executable(
    'emulator_speed',
    'speed.cpp',
    cpp_args: '-DSOURCES="@0@"'.format(meson.current_source_dir()),
    dependencies: compiler,
    override_options: quick_build,
    build_by_default: false,
  ),
  timeout: 1800,
)
