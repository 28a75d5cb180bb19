name: Desktop

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      HANTEI_REQUIRE_ELECTRON: '1'
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npx install-electron
      - name: Smoke test on a virtual display
        if: runner.os == 'Linux'
        run: xvfb-run --auto-servernum npx playwright test test/e2e/desktop.spec.ts
      - name: Smoke test
        if: runner.os != 'Linux'
        run: npx playwright test test/e2e/desktop.spec.ts
      - name: Build the installers
        run: npm run dist
        env:
          # Without this, a pull request's macOS build is left with no signature, not even the ad hoc one.
          CSC_FOR_PULL_REQUEST: 'true'
      - uses: actions/upload-artifact@v4
        with:
          name: hantei-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.exe
            release/*.dmg
            release/*.AppImage
            release/*.deb
