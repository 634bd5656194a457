# The compiled part of the device library. The runtime links all of it.
device_library = []
foreach name, part : {
  'device_library': [['extra_math.cpp', 'fast_math.cpp', 'half.cpp', 'integers.cpp', 'standard_math.cpp'], []],
  'device_rounding': [['rounding.cpp'], ['optimization=0']],
}
  device_library += static_library(
    name,
    part[0],
    include_directories: [root, include_directories('../include')],
    cpp_args: '-ffp-contract=off',
    override_options: part[1],
    pic: true,
  )
endforeach
