about: The next tiles are loaded while these are still in use.
step: 2
kind: data-race
line: "_tile["
edits:
  - replace: |-
      __syncthreads();  // and everyone has finished with them before the next are loaded
    with: ""
