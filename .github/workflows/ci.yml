name: CI
on:
  # A tag gets this by way of the release workflow.
  push:
    branches: ["**"]
  pull_request:
  workflow_call:
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v4
        with:
          # The test of the upgrade builds an earlier release from its commit.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: bash .ci/run
        env:
          # That test then fails without the commit, where it would otherwise be skipped.
          CARRYOVER_TEST_HISTORY: "1"
  windows:
    runs-on: windows-latest
    strategy:
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      # It builds too.
      - run: npm ci
      - run: npm run test:windows
  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci
      # Other folders have tests that need Linux: namespaces, /proc, or file names that differ only in case.
      - run: npm test -- test/released test/text test/wording test/recall test/install/windows.test.ts
      - name: Install, doctor and uninstall, with the system's bash
        run: |
          HOME="$(mktemp -d)"
          /bin/bash install.sh --host claude-code --host codex --host gemini
          /bin/bash install.sh --uninstall
