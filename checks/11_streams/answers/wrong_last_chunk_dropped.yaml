about: A short last chunk is left out.
step: 3
kind: wrong-output
says: "never written"
edits:
  - replace: |-
      first < n; first += chunk) {
          const std::size_t count
    with: |-
      first + chunk <= n; first += chunk) {
          const std::size_t count
