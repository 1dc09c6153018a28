name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux, program: dist/bridgecalc/bridgecalc }
          - { os: windows-latest, name: windows, program: dist/bridgecalc/bridgecalc-cli.exe }
          - { os: macos-latest, name: macos, program: dist/bridgecalc.app/Contents/MacOS/bridgecalc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: matrix.name == 'linux'
        run: .ci/run
      - if: matrix.name != 'linux'
        run: python packaging/run.py --test && python packaging/run.py --bundle
      - run: ${{ matrix.program }} print -o booklet.pdf && test -s booklet.pdf
      - name: Pack
        working-directory: dist
        run: |
          case ${{ matrix.name }} in
            linux) tar czf bridgecalc-linux.tar.gz bridgecalc ;;
            windows) 7z a bridgecalc-windows.zip bridgecalc ;;
            macos)
              mkdir mac
              cp -R bridgecalc.app bridgecalc/{licences,LICENSE,THIRD-PARTY-NOTICES.md} mac
              ditto -c -k mac bridgecalc-macos.zip ;;
          esac
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist/bridgecalc-${{ matrix.name }}.*

  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" bridgecalc-* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
