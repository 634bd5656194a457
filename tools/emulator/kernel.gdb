# Runs an emulated program to the first line of its first kernel, and stops again at each finding.
set breakpoint pending on
set confirm off
set print thread-events off

# While logging is on, gdb says nothing.
set logging file /dev/null
set logging redirect on
set logging enabled on

macro define threadIdx (*(cuemu::Index*)&cuemu_thread_index)
macro define blockIdx (*(cuemu::Index*)&cuemu_block_index)
macro define blockDim (*(cuemu::Index*)&cuemu_block_size)
macro define gridDim (*(cuemu::Index*)&cuemu_grid_size)
skip -rfunction ^cuemu::

break cuemu_on_finding
commands
  silent
  set $user_pc = user_pc
  while $user_pc != 0 && $pc != $user_pc
    up-silently
  end
  frame
end

tbreak cuemu_on_kernel
commands
  silent
  set $in_kernel = 1
end
set logging enabled off
run

if !$_isvoid($in_kernel)
  # The first step that a grid counts is in its kernel's opening line.
  set logging enabled on
  tbreak __sanitizer_cov_trace_pc
  continue
  finish
  set $kernel_frame = $sp
  next
  set logging enabled off
  if $sp > $kernel_frame
    echo \nThe kernel is all on one line, so its first thread has run already.\n
    echo To step through it, give its statements lines of their own.\n
  else
    echo \nStopped in the first thread. Try: next, info locals, print threadIdx, continue.\n
  end
  echo To stop in another thread: break LINE if threadIdx.x == 5 && blockIdx.x == 1\n
  echo Each finding stops the program too, on its line.\n\n
  if $sp <= $kernel_frame
    frame
  end
end
