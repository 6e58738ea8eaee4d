name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  DENO_VERSION: 2.9.6

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, executable: dist/gallows }
          - { os: macos-latest, executable: dist/gallows }
          - { os: windows-latest, executable: dist/gallows.exe }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y tmux
      - if: runner.os == 'macOS'
        run: brew install tmux
      - run: deno task check
      - run: deno task test
      - run: deno task compile
      - name: Test the executable
        run: deno task test tests/cli/
        env:
          GALLOWS_BIN: ${{ matrix.executable }}

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - run: deno task release
      - name: Check that the tag is the executable's version
        run: test "$(dist/release/gallows-linux-x64 --version)" = "gallows ${GITHUB_REF_NAME#v}"
      - name: Attach the executables to the tag
        run: gh release create "$GITHUB_REF_NAME" dist/release/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
