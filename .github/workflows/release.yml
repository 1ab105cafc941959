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
          - { os: ubuntu-24.04, endings: AppImage }
          - { os: windows-latest, endings: exe zip }
          - { os: macos-latest, endings: dmg }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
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
      # Ubuntu 24.04 denies them. The tests of the sandbox and of a full disk need them.
      - name: Allow user namespaces
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Play each package
        env:
          ENDINGS: ${{ matrix.endings }}
        run: |
          mkdir packages
          for ending in $ENDINGS; do
            PINWISE_PACKAGE="$(echo dist/Pinwise-*."$ending")" npm test -- package --no-skips
            cp dist/Pinwise-*."$ending" packages
          done
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.os }}
          path: packages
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
