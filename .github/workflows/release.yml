# On a tag such as v2.0.0: runs the tests, attaches the release's files, and publishes the page.
# The repository's Pages source must be "GitHub Actions", and its github-pages environment must allow these tags.
name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

jobs:
  release:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: mvn -B -ntp -Pweb verify
      - run: .ci/package "$GITHUB_REF_NAME"
      # A release that was drafted on GitHub, or by an earlier run, exists already.
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes --verify-tag
          gh release upload "$GITHUB_REF_NAME" target/release/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
      - run: install -D -m 644 target/release/archery.html target/site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site

  page:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
