#!/usr/bin/env bash
# The README's test command, then the tests of the development tasks.
source "$(dirname "$0")/../lib.sh"

cargo test
cargo test --locked --package xtask
