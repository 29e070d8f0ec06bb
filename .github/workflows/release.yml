# Builds the program for each platform, and the web player. For a tag such as v1.2.3 it attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs a C library at least as new as the one that it was built with.
          - { name: linux-x86_64, os: ubuntu-22.04, target: x86_64-unknown-linux-gnu, program: hitframe }
          # With the C runtime linked in, players need not install one.
          - name: windows-x86_64
            os: windows-latest
            target: x86_64-pc-windows-msvc
            program: hitframe.exe
            flags: -C target-feature=+crt-static
          - { name: macos-arm64, os: macos-latest, target: aarch64-apple-darwin, program: hitframe }
          - { name: macos-x86_64, os: macos-15-intel, target: x86_64-apple-darwin, program: hitframe }
    runs-on: ${{ matrix.os }}
    env:
      CARGO_PROFILE_RELEASE_STRIP: symbols
      RUSTFLAGS: ${{ matrix.flags }}
      FOLDER: hitframe-${{ matrix.name }}
      PROGRAM: ${{ matrix.program }}
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET"
      - run: rustup default 1.95
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2 libudev1
      - run: cargo build --locked --release --bin hitframe --target "$TARGET"
      - name: Gather the program and its notices
        run: |
          mkdir "$FOLDER" archives
          cp "target/$TARGET/release/$PROGRAM" LICENSE-MIT LICENSE-APACHE licences/NOTICES.txt "$FOLDER"
      - name: Pack a blank game with it, and play that
        run: |
          "$FOLDER/$PROGRAM" new --blank target/trial
          "$FOLDER/$PROGRAM" pack target/trial --out target/packed --program "$FOLDER/$PROGRAM"
          rm -r target/trial
          "target/packed/trial${PROGRAM#hitframe}" simulate --ticks 600
      # Unlike the zip file of an artifact, tar keeps the executable bit.
      - if: runner.os != 'Windows'
        run: tar -czf "archives/$FOLDER.tar.gz" "$FOLDER"
      - if: runner.os == 'Windows'
        run: 7z a "archives/$FOLDER.zip" "$FOLDER"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: archives
          if-no-files-found: error

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --target wasm32-unknown-unknown
      - run: rustup default 1.95
      - run: web/build --player hitframe-web
      - run: zip -r hitframe-web.zip hitframe-web
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: hitframe-web.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [desktop, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" archives/* --draft --verify-tag --title "Hitframe $GITHUB_REF_NAME" --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
