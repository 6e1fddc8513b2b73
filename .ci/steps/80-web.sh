#!/usr/bin/env bash
# The web page builds, its script passes the linter and the type checker, and it works in Chromium and Firefox.
# The copy that is tested is the committed one, which the command holds.
source "$(dirname "$0")/../lib.sh"

# The tests of layout need a font with Chinese in it.
need_apt chromium firefox-esr fonts-dejavu-core fonts-wqy-microhei
command -v npm >/dev/null || need_apt nodejs npm
has_rust_targets wasm32-unknown-unknown || use_cross_rust
cargo xtask web --check

(cd web && npm ci --no-audit --no-fund --loglevel error && npm run --silent lint) &
linting=$!
# The type checker looks in this folder, wherever Cargo builds.
cargo xtask web --unoptimised --out target/web
wait "$linting"

cd web
npm run --silent types
BEZZEL_PAGE=$PWD/../src/cli/bezzel.html npm test --silent
