name: Test and build

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12 # the oldest system that the packages are for
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # pip cannot install from a shallow clone
      - run: git config --global --add safe.directory '*' && .ci/run
      - uses: actions/upload-artifact@v6
        with:
          name: cybersheet-linux
          path: |
            dist/*.deb
            dist/*.tar.gz
      # Windows and macOS have no apt to fetch these with.
      - uses: actions/upload-artifact@v6
        with:
          name: notices
          path: build/notices

  others:
    needs: linux
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v7
        with:
          name: notices
          path: build/notices
      - run: python -m pip install -e ".[test,bundle]"
      - run: python -m pytest
        env:
          # Qt's offscreen platform finds no fonts by itself on Windows.
          QT_QPA_FONTDIR: ${{ runner.os == 'Windows' && 'C:/Windows/Fonts' || '' }}
      - if: runner.os == 'Windows'
        run: |
          choco install nsis --no-progress --yes
          Add-Content $env:GITHUB_PATH "${env:ProgramFiles(x86)}\NSIS"
      - run: python packaging/build.py --gnu-licences build/notices/common-licenses/base-files
      - uses: actions/upload-artifact@v6
        with:
          name: cybersheet-${{ runner.os }}
          path: |
            dist/*-setup.exe
            dist/*.zip
            dist/*.tar.gz
