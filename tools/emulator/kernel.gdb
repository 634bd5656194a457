# Runs an emulated program up to the first line of its first kernel, and stops at every finding.
set breakpoint pending on
set confirm off
set print frame-arguments all

# Stepping stays in the user's own lines.
skip -gfile */tools/emulator/*
skip -rfunction ^(cuemu|emu)::
skip -rfunction ^__(tsan|ubsan|sanitizer|wrap)_
