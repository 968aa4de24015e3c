# shellcheck shell=bash
# Sourced by each system's `build`, from the root of the project. Its first argument may name a program that is built already.

program=${1:-}
if [[ -z $program ]]; then
  cargo build --release --locked
  program=${CARGO_TARGET_DIR:-target}/release/ringside${ending:-}
fi
out=target/packages
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$out"
umask 022
# shellcheck disable=SC2034 # for the script that sources this
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)

# The manual, with the files that it links to and the notice of the built-in font.
copy_manual() {
  mkdir -p "$1"
  cp -R README.md ARCHITECTURE.md LICENSE packaging/NOTICE docs examples bots "$1"
}
