name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      # Each Rust brings new lints, so a newer one is taken up on purpose.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v7
        with:
          # The update tests build an earlier release.
          fetch-depth: 0
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/hunch
            ~/.cargo/registry
          key: tools-${{ hashFiles('scripts/setup', 'Cargo.lock') }}
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
      - name: Install WebKit, and put the runner's conda on the path
        run: |
          sudo apt-get update
          sudo apt-get install --yes webkit2gtk-driver xvfb
          echo "$CONDA/condabin" >> "$GITHUB_PATH"
      - name: Run every check, which leaves the site in dist
        run: .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: hunch-site
          path: hunch-site.zip
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
