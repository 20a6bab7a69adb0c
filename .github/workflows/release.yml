name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      matrix:
        include:
          # A program needs a glibc as new as the one that built it, so this is an old system.
          - { name: linux, system: ubuntu-22.04, make: programs site wheel }
          # Built with MinGW and Wine, as the programs that `.ci/platforms` tries are.
          - { name: windows, system: ubuntu-24.04, make: programs --target x86_64-pc-windows-gnu }
          - { name: windows-wheel, system: windows-latest, make: wheel }
          - { name: macos, system: macos-latest, make: programs wheel }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - run: rustup target add wasm32-unknown-unknown x86_64-pc-windows-gnu
      - run: pipx install maturin
      - if: matrix.name == 'windows'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends gcc-mingw-w64-x86-64-win32 wine wine64
      - run: cargo xtask dist ${{ matrix.make }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist
          if-no-files-found: error

  release:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Check that the tag is the version that was built
        run: ls "twenty48-${GITHUB_REF_NAME#v}-site.zip"
      - run: sha256sum -- * > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  pages:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: linux
      - run: unzip twenty48-*-site.zip -d site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
