about: The kernel is given no stream.
step: 3
kind: technique
says: "default stream"
edits:
  - replace: |-
      launch_cube(values, count, streams[slot]);
    with: |-
      launch_cube(values, count);
