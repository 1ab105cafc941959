name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        # Each package is built and tested on its own architecture.
        include:
          - { os: ubuntu-24.04, ending: AppImage }
          - { os: windows-latest, ending: exe }
          - { os: macos-latest, ending: dmg }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - name: Build on the official Electron
        run: npm run package -- --release
      - name: Play the package
        env:
          ENDING: ${{ matrix.ending }}
        run: |
          PINWISE_PACKAGE="$(echo dist/Pinwise-*."$ENDING")" npm test -- package
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.os }}
          path: dist/Pinwise-*.${{ matrix.ending }}
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Write the checksums
        run: sha256sum Pinwise-* | tee SHA256SUMS
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes Pinwise-* SHA256SUMS
