name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# A push ends the run before it, so an older commit never goes live after a newer one.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  quick-check:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      # This gives the site's address. It fails until Pages is turned on, which must not stop the checks.
      - id: pages
        uses: actions/configure-pages@v5
        continue-on-error: true
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/hunch
            ~/.cargo/registry
            ~/.npm
            target
          # scripts/setup names the version of Rust.
          key: ${{ github.job }}-${{ hashFiles('scripts/setup', 'Cargo.toml', 'Cargo.lock', 'package-lock.json') }}
      - name: Put the runner's conda on the path
        run: echo "$CONDA/condabin" >> "$GITHUB_PATH"
      - name: Run the quick check, which leaves the site in dist
        run: scripts/test
        env:
          HUNCH_SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-artifact@v7
        with:
          name: hunch-site
          path: hunch-site.zip
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: quick-check
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
      - name: Show the address in the summary
        run: echo "Hunch is published at $ADDRESS" >> "$GITHUB_STEP_SUMMARY"
        env:
          ADDRESS: ${{ steps.deploy.outputs.page_url }}

  full-check:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/hunch
            ~/.cargo/registry
            ~/.npm
            target
          key: ${{ github.job }}-${{ hashFiles('scripts/setup', 'Cargo.toml', 'Cargo.lock', 'package-lock.json') }}
      - name: Put the runner's conda on the path
        run: echo "$CONDA/condabin" >> "$GITHUB_PATH"
      - name: Run every check, in every language and browser
        run: .ci/run
