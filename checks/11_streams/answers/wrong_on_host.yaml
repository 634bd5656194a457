about: The host cubes the managed array.
step: 2
kind: technique
says: "ran nothing"
edits:
  - replace: |-
      launch_cube(managed, n);
    with: |-
      for (std::size_t i = 0; i < n; ++i) managed[i] = in[i] * in[i] * in[i];
