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
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/hunch
            ~/.cargo/registry
          key: tools-${{ hashFiles('scripts/setup', 'Cargo.lock') }}
      - name: Install WebKit, and put the runner's conda on the path
        run: |
          sudo apt-get update
          sudo apt-get install --yes webkit2gtk-driver xvfb
          echo "$CONDA/condabin" >> "$GITHUB_PATH"
      - name: Run every check, which leaves the site in dist
        run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: hunch-site
          path: hunch-site.zip
      - uses: actions/upload-pages-artifact@v4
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
        uses: actions/deploy-pages@v4
