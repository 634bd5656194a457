cmark = dependency('libcmark-gfm', include_type: 'system', required: false)

if cmark.found()
  notes_tests = executable(
    'notes_tests',
    files(
      'tests/listings_test.cpp',
      'tests/markdown.cpp',
      'tests/pages_test.cpp',
      'tests/quotation.cpp',
      'tests/reading_test.cpp',
    ),
    cpp_args: '-DWORKBOOK_PROGRAM="@0@"'.format(workbook.full_path()),
    dependencies: [testing, cmark],
    override_options: quick_build,
  )
  test(
    'notes',
    notes_tests,
    depends: workbook,
    workdir: meson.project_source_root(),
    suite: 'notes',
    timeout: 900,
  )
else
  test('notes (needs cmark-gfm)', shell, args: skipped, suite: 'notes')
endif
