name: test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        installer:
          - conda # GCC 16, and the latest release of each library
          - apt # Ubuntu's g++ 13, which nvcc takes too
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      # Ubuntu denies bubblewrap the user namespaces that the grader's sandbox needs.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: ./workbook test
        env:
          WORKBOOK_INSTALLER: ${{ matrix.installer }}
