# Builds and tests the release files for each system. For a tag, it also attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, extra_parts: source site js }
          - { runner: ubuntu-24.04-arm }
          - { runner: macos-15 }
          - { runner: macos-15-intel }
          - { runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check that the tag is the version in Cargo.toml
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: dtolnay/rust-toolchain@1.95.0
        with:
          targets: wasm32-unknown-unknown
      - uses: actions/setup-python@v6
        with:
          # The last version is the default.
          python-version: |
            3.14t
            3.11
      - uses: actions/setup-node@v6
        if: contains(matrix.extra_parts, 'site')
        with:
          node-version: 20
      - run: python .ci/release.py archive wheel free-threaded-wheel ${{ matrix.extra_parts }}
        env:
          CHROMIUM: /usr/bin/google-chrome
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: target/release-files/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --draft --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
