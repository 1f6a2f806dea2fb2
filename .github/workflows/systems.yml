name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  system:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Test
        run: python scripts/test.py
      - name: Build the app, and do the main job with it
        if: ${{ !cancelled() }}
        run: python scripts/build_app.py
      - uses: actions/upload-artifact@v4
        with:
          name: playtest-builder-${{ matrix.os }}
          path: dist/playtest-builder-*
          if-no-files-found: error
