name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    # As root on Debian, the scripts install the browsers themselves.
    container:
      image: node:22-bookworm
      options: --init --ipc=host
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/fairy-race
          key: tools-${{ runner.arch }}-${{ hashFiles('scripts/toolchain', 'Cargo.lock') }}
          restore-keys: tools-${{ runner.arch }}-
      - name: Let the tests clone this checkout, which another user owns
        run: git config --global --add safe.directory '*'
      - run: .ci/run
        env:
          # A tag is tested as it will be shipped.
          FAIRY_RACE_PROFILE: ${{ github.ref_type == 'tag' && 'release' || 'quick' }}
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results
          path: end2end/test-results
