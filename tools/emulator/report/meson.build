emulator_report = declare_dependency(
  link_with: static_library(
    'emulator_report',
    'report.cpp',
    dependencies: base,
    override_options: quick_build,
    gnu_symbol_visibility: 'hidden',
    pic: true,
  ),
  dependencies: base,
)
