# The compiled part of the device library. The runtime links all of it.
library_settings = {
  'include_directories': [root, include_directories('../include')],
  'cpp_args': '-ffp-contract=off',
  'pic': true,
}

device_library = [
  static_library(
    'device_library',
    files(
      'extra_math.cpp',
      'fast_math.cpp',
      'half.cpp',
      'integers.cpp',
      'standard_math.cpp',
      'xorwow.cpp',
    ),
    override_options: ['unity=off'],  # the files reuse names
    kwargs: library_settings,
  ),
  static_library(
    'device_rounding',
    'rounding.cpp',
    override_options: ['optimization=0'],
    kwargs: library_settings,
  ),
]
