# This workflow has never yet been run. It has only been checked with actionlint.
#
# A push to main publishes the site, once the repository's Pages source is "GitHub Actions".
# A tag such as v0.1.0 makes a release with the zip, the .deb and the site.
name: Publish

on:
  push:
    branches: [main]
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates curl git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Build and check the .deb
        run: tools/check-package && cd build/release && cpack
      - name: Build and check the site
        run: tools/check-web build/release/yokotame
      - name: Build the zip
        run: tools/windows
      - name: Gather the downloads
        run: |
          mkdir downloads
          cp build/release/yokotame_*.deb build/windows/yokotame-*-windows.zip downloads
          tar -czf downloads/yokotame-site.tar.gz -C build/web site
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: downloads
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web/site

  site:
    if: github.ref == 'refs/heads/main'
    needs: build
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

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: downloads
          path: downloads
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
