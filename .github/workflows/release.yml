# Builds and tests the executable on each system. A tag such as v1.0.0 also drafts a release with the archives.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The Linux archive needs a glibc as new as its builder's, so this is the oldest Ubuntu on offer.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Build and test on Linux
        if: runner.os == 'Linux'
        run: |
          python=$(command -v python)
          sudo packaging/system-packages.sh "$python" qt xvfb figures desktop pyinstaller
          make exe test-exe PYTHON="$python"

      - name: Build and test on Windows or macOS
        if: runner.os != 'Linux'
        run: |
          python packaging/build_exe.py
          python -m pip install openpyxl pillow pytest
          python -m pytest packaging/tests

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: archives
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" archives/* --draft --verify-tag --generate-notes
