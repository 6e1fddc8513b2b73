#!/usr/bin/env bash
# The linter has nothing to say, with the default features or of the counter alone, or of the fuzz targets.
source "$(dirname "$0")/../lib.sh"

cargo clippy --locked --workspace --all-targets -- -D warnings
cargo clippy --locked --lib --no-default-features --features cuda -- -D warnings
crates=$(cargo tree --locked --no-default-features --features parallel --edges normal,build --prefix none --no-dedupe | sort -u | wc -l)
((crates <= 11)) || fail "a program that only counts builds $crates crates, with Bezzel itself"
# With the project's own versions and profile, the fuzz targets reuse much of what has just been checked.
cp Cargo.lock fuzz/
CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_LTO=off \
    cargo clippy --manifest-path fuzz/Cargo.toml --target-dir "$TARGET" --no-default-features -- -D warnings
