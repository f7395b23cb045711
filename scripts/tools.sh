# shellcheck shell=bash
# Finds or installs the tools that the other scripts need. Source it; it moves to the top of the checkout.
# What is already on PATH is used as it is. What is missing goes into the user's cache folder, so that
# another clone finds it there.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/tidings/tools
export PATH=$TOOLS/bin:$PATH

WASM=wasm32-unknown-unknown
# conda-forge builds the wasm standard library for some Rust releases only.
CONDA_RUST=1.96.0
TRUNK_RELEASE=0.21.14
BINARYEN_RELEASE=123
# rustup and Playwright wait for ever on a network that drops their requests.
DOWNLOAD_SECONDS=${TIDINGS_DOWNLOAD_SECONDS:-300}

say() { printf '==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# version_of PROGRAM: the first number that `PROGRAM --version` prints, or nothing.
version_of() {
  "$1" --version 2>/dev/null | grep -oE ' v?[0-9][0-9.]*|^v[0-9.]+' | head -n 1 | tr -d ' v' || true
}

# at_least PROGRAM VERSION
at_least() {
  local found
  found=$(version_of "$1")
  [[ -n $found ]] && printf '%s\n' "$2" "$found" | sort -C -t . -k 1,1n -k 2,2n -k 3,3n
}

# limited COMMAND…: runs a download, and gives up on it after DOWNLOAD_SECONDS.
limited() {
  "$@" &
  local job=$! deadline=$((SECONDS + DOWNLOAD_SECONDS))
  while kill -0 "$job" 2>/dev/null; do
    if ((SECONDS >= deadline)); then
      kill "$job"
      say "'$*' did not finish in $DOWNLOAD_SECONDS s; TIDINGS_DOWNLOAD_SECONDS allows it more"
      return 1
    fi
    sleep 1
  done
  wait "$job"
}

conda_install() {
  say "Installing $* from conda-forge into $TOOLS"
  # This makes the folder an environment while keeping what cargo may have put there.
  mkdir -p "$TOOLS/conda-meta"
  touch "$TOOLS/conda-meta/history"
  micromamba install --yes --quiet --prefix "$TOOLS" --override-channels --channel conda-forge "$@"
  hash -r
}

cargo_install() {
  say "Building $1 into $TOOLS, which takes a few minutes, once"
  cargo install --force --root "$TOOLS" "$@"
  hash -r
}

# system_install PACKAGE…: fails where there is no known package manager, or it lacks the package.
system_install() {
  local as_root=(env)
  ((EUID == 0)) || as_root=(sudo env)
  say "Installing $* with the system's package manager"
  if have apt-get; then
    "${as_root[@]}" apt-get update -qq &&
      "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
  elif have dnf; then
    "${as_root[@]}" dnf install -y "$@"
  else
    have brew && brew install "$@"
  fi
}

need_rust() {
  local oldest
  oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  if at_least rustc "$oldest" && [[ -d $(rustc --print target-libdir --target $WASM) ]]; then
    return
  elif have micromamba; then
    conda_install "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST"
  elif ! have rustup; then
    fail "install rustup (https://rustup.rs) or micromamba (https://mamba.readthedocs.io), then run this again"
  elif ! at_least rustc "$oldest"; then
    fail "Tidings needs Rust $oldest or newer: run 'rustup update stable', then run this again"
  else
    say "Adding the $WASM target"
    limited rustup target add $WASM ||
      fail "rustup could not add $WASM; with micromamba on PATH it is taken from conda-forge instead"
  fi
}

need_trunk() {
  if at_least trunk 0.21; then
    return
  elif have micromamba; then
    conda_install "trunk=$TRUNK_RELEASE"
  else
    cargo_install trunk --version $TRUNK_RELEASE --locked
  fi
}

# The program and the crate must be the same release. Its default features only add TLS to a test runner.
need_wasm_bindgen() {
  local locked
  locked=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"/\1/p;}' Cargo.lock)
  [[ $(version_of wasm-bindgen) == "$locked" ]] ||
    CARGO_PROFILE_DEV_DEBUG=false cargo_install wasm-bindgen-cli --version "$locked" --debug \
      --no-default-features --bin wasm-bindgen
}

need_binaryen() {
  if at_least wasm-opt 121; then
    export TRUNK_OFFLINE=true
  elif have micromamba; then
    conda_install "binaryen>=121"
    export TRUNK_OFFLINE=true
  else
    say "Trunk will fetch binaryen $BINARYEN_RELEASE unless it has it"
    export TRUNK_OFFLINE=false TRUNK_TOOLS_WASM_OPT=version_$BINARYEN_RELEASE
  fi
}

# Everything that building the page takes.
need_build_tools() {
  need_rust
  need_trunk
  need_wasm_bindgen
  need_binaryen
  # Trunk hands its offline setting on to cargo.
  cargo fetch --locked
}

need_rust_linters() {
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 ||
    limited rustup component add clippy rustfmt ||
    fail "install clippy and rustfmt, then run this again"
}

need_shellcheck() {
  if have shellcheck; then
    return
  elif have micromamba; then
    conda_install shellcheck
  else
    system_install shellcheck || fail "install shellcheck, then run this again"
  fi
}

need_python() {
  if ! at_least python3 3.11 || ! python3 -c 'import ensurepip' 2>/dev/null; then
    if have micromamba; then conda_install python=3.12; else system_install python3-venv || true; fi
    at_least python3 3.11 || fail "install Python 3.11 or newer, then run this again"
  fi
}

# Leaves ruff and mypy in $TOOLS/python/bin.
need_python_linters() {
  if ! "$TOOLS/python/bin/python" -m pip --version >/dev/null 2>&1; then
    need_python
    python3 -m venv --clear "$TOOLS/python" || fail "install Python 3.11 or newer, then run this again"
  fi
  "$TOOLS/python/bin/python" -m pip install --quiet --requirement scripts/lint-requirements.txt
}

# Node, and the packages of tests/browser.
need_node() {
  local oldest=20.19
  if ! at_least node $oldest || ! have npm; then
    if have micromamba; then conda_install nodejs=22; else system_install npm || true; fi
    at_least node $oldest || fail "install Node.js $oldest or newer, then run this again"
  fi
  [[ tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ]] ||
    npm ci --prefix tests/browser --no-audit --no-fund
}

# The same search as in tests/browser/playwright.config.ts.
need_browser() {
  local name
  for name in "${TIDINGS_BROWSER:-chromium}" chromium-browser google-chrome google-chrome-stable; do
    have "$name" && return
  done
  [[ -z ${TIDINGS_BROWSER:-} ]] || fail "TIDINGS_BROWSER names $TIDINGS_BROWSER, which is not a program"
  # Elsewhere the system's Chromium is a snap or an app bundle, and Playwright's own build is surer.
  if grep -qs '^ID=debian$' /etc/os-release && system_install chromium chromium-headless-shell; then
    return
  elif grep -qsE '^ID=(debian|fedora)$' /etc/os-release && system_install chromium; then
    return
  fi
  limited tests/browser/node_modules/.bin/playwright install --with-deps chromium ||
    fail "install Chromium or Chrome, and put it on PATH or name it in TIDINGS_BROWSER"
}

# The same search as in tests/browser/firefox.spec.ts.
need_firefox() {
  if have "${TIDINGS_FIREFOX:-firefox}" || have firefox-esr; then
    return
  elif grep -qs '^ID=debian$' /etc/os-release; then
    system_install firefox-esr
  elif have micromamba; then
    conda_install firefox
  else
    system_install firefox
  fi || fail "install Firefox, and put it on PATH or name it in TIDINGS_FIREFOX"
}
