# Builds the release's tarball on Windows and macOS, and runs the main job there.
# This workflow has not been run yet, and Firkin has not been built on either system.
name: Other systems

on: [push, pull_request]

permissions:
  contents: read

jobs:
  tarball:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: ./dev dist
      - uses: actions/upload-artifact@v4
        with:
          name: tarball
          path: build-dist/meson-dist/*.tar.xz

  windows:
    needs: tarball
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: >-
            gcc:p meson:p pkgconf:p gettext-tools:p gtk4:p json-glib:p sqlite3:p libpng:p libxml2:p zstd:p lz4:p python-markdown:p
      - uses: actions/download-artifact@v4
        with:
          name: tarball
      - run: tar -xf firkin-*.tar.xz --strip-components=1 && build-aux/try-installing

  macos:
    needs: tarball
    runs-on: macos-latest
    steps:
      - run: brew install meson pkgconf gettext gtk4 adwaita-icon-theme json-glib libpng zstd lz4 sqlite python-markdown
      - uses: actions/download-artifact@v4
        with:
          name: tarball
      - run: |
          PKG_CONFIG_PATH=$(brew --prefix sqlite)/lib/pkgconfig
          export PKG_CONFIG_PATH
          tar -xf firkin-*.tar.xz --strip-components=1 && build-aux/try-installing
