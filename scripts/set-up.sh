# shellcheck shell=bash
# Sourced by the scripts beside it and by CI: installs what a Debian or Ubuntu machine lacks.

# Names a Debian package for each command that is not on the PATH. Arguments are COMMAND:PACKAGE.
packages_for() {
  local pair
  for pair in "$@"; do
    command -v "${pair%%:*}" >/dev/null || echo "${pair#*:}"
  done
}

# Installs those of the named packages that are missing. Messages go to standard error,
# which keeps the output of `scripts/run … --json` clean.
install_packages() {
  local package missing=() as_root=()
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed for you." >&2
    echo "If the next step fails, install your system's equivalent of: $*" >&2
    return
  fi
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Run this as root, and then try again: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  # One unreachable source must not stop an install that the others can serve.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Makes sure of Cargo, a C compiler for QuickJS and SQLite, and the named packages.
set_up() {
  # A shell that was open while rustup ran does not know the folder yet.
  command -v cargo >/dev/null || PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
  if ! command -v cargo >/dev/null; then
    echo "Ringside needs Rust 1.95 or later, and cargo was not found. Install it from https://rustup.rs and try again." >&2
    exit 1
  fi
  install_packages gcc libc6-dev "$@"
}

# Runs a Cargo command for other systems. Usage: cargo_for_targets 'TARGET...' COMMAND [ARGUMENT...]
cargo_for_targets() {
  local targets version sources
  read -ra targets <<<"$1"
  # In the usual folder, these builds and Linux's would each make the other begin again.
  local command=("$2" --locked --target-dir target/cross "${targets[@]/#/--target=}")
  shift 2
  if ! command -v micromamba >/dev/null; then
    rustup target add "${targets[@]}" >&2
    cargo "${command[@]}" "$@"
    return
  fi
  # conda-forge lacks a ready standard library for some targets and versions, so it is built from its source.
  version=$(rustc --version | cut -d' ' -f2)
  sources=$PWD/target/rust-src-$version
  [[ -d $sources/lib ]] || micromamba create -qy -p "$sources" -c conda-forge --no-deps "rust-src=$version" >&2
  RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$sources/lib/rustlib/src/rust/library cargo "${command[@]}" -Zbuild-std "$@"
}
