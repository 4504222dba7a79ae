name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/ci.yml

  package:
    strategy:
      matrix:
        # On Linux it is built on the image's own Debian, so that it needs no later C library.
        include:
          - { runner: ubuntu-24.04, container: "node:22-bookworm" }
          - { runner: ubuntu-24.04-arm, container: "node:22-bookworm" }
          - { runner: macos-15, container: "" }
          - { runner: macos-15-intel, container: "" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: scripts/release package "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.runner }}
          path: dist/*.tar.gz
          if-no-files-found: error

  image:
    needs: [test, package]
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v5
        with:
          name: package-${{ matrix.runner }}
          path: dist
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - run: scripts/release image "$GITHUB_REF_NAME" "ghcr.io/$GITHUB_REPOSITORY"

  publish:
    needs: image
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v5
        with:
          pattern: package-*
          merge-multiple: true
          path: dist
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - run: scripts/release publish "$GITHUB_REF_NAME" "ghcr.io/$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
