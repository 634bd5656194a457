about: The first result is stored before the second element is loaded.
step: 4
kind: technique
says: before it loads the next
edits:
  - replace: "const double b = second < n ? in[second] : 0.0;"
    with: ""
  - replace: out[second] = b * b;
    with: out[second] = in[second] * in[second];
