name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    defaults:
      run:
        shell: bash
    env:
      CARGO_TARGET_DIR: ${{ github.workspace }}/target
      RUSTUP_TOOLCHAIN: "1.100"
    steps:
      - uses: actions/checkout@v5
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --no-self-update
      - uses: Swatinem/rust-cache@v2
      - name: Run every check
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: scripts/test
      - name: Package
        run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: blastfall-${{ runner.os }}
          path: target/dist
          if-no-files-found: error
