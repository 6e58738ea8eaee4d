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
        run: sudo apt-get update && sudo apt-get install -y tmux bubblewrap
      # Ubuntu's AppArmor stops bubblewrap, and the sandbox's tests would then be skipped.
      - if: runner.os == 'Linux'
        name: Let bubblewrap run, and check that it does
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          bwrap --unshare-all --ro-bind / / --proc /proc /usr/bin/python3 -V
      - if: runner.os == 'macOS'
        run: brew install tmux
      - run: deno task check
      - run: deno task test
      - run: deno task compile
      - name: Test the executable
        run: deno task e2e
        env:
          GALLOWS_BIN: ${{ matrix.executable }}

  build:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - run: deno task release
      - name: Check that the tag is the executable's version
        run: test "$(dist/release/gallows-linux-x64 --version)" = "gallows ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: dist/release
      - run: dist/release/gallows-linux-x64 playground --site site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  # Each file is tried on its own system, from the archive that users get.
  try:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, archive: gallows-linux-x64.tar.gz }
          - { os: ubuntu-24.04-arm, archive: gallows-linux-arm64.tar.gz }
          - { os: macos-15-intel, archive: gallows-macos-x64.tar.gz }
          - { os: macos-latest, archive: gallows-macos-arm64.tar.gz }
          - { os: windows-latest, archive: gallows-windows-x64.zip }
          - { os: windows-11-arm, archive: gallows-windows-arm64.zip }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: release
      - run: tar -xf release/${{ matrix.archive }}
      - run: deno run --allow-all scripts/try_release.ts gallows${{ runner.os == 'Windows' && '.exe' || '' }}

  publish:
    needs: try
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: release
      - name: Attach the files to the tag
        run: gh release create "$GITHUB_REF_NAME" release/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  pages:
    needs: publish
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
