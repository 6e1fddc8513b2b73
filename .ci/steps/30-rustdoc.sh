#!/usr/bin/env bash
# The API documentation builds, and its links resolve.
source "$(dirname "$0")/../lib.sh"

RUSTDOCFLAGS="-D warnings" cargo doc --locked --workspace --no-deps
