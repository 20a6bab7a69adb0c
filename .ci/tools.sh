# shellcheck shell=bash
# What the scripts beside this one share. Each `need_` function installs what is missing.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

tools=${XDG_CACHE_HOME:-$HOME/.cache}/twenty48
wasm=wasm32-unknown-unknown

step() { printf '\n== %s: %s (%d s in)\n' "${0##*/}" "$1" "$SECONDS"; }

need_debian() {
  dpkg --status "$@" &>/dev/null && return
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# The npm packages of the folder $1.
need_npm() {
  command -v npm >/dev/null || { echo "These checks need Node.js 20 or later, with npm." >&2; exit 1; }
  npm ci --prefix "$1" --silent --no-audit --no-fund
}

# Enters a virtual environment that has these packages.
need_python() {
  local venv=${TWENTY48_VENV:-${CARGO_TARGET_DIR:-$PWD/target}/python}
  [[ -x $venv/bin/pip ]] || python3 -m venv "$venv"
  export PATH=$venv/bin:$PATH PYO3_PYTHON=$venv/bin/python
  export PIP_DISABLE_PIP_VERSION_CHECK=1 PYTHONDONTWRITEBYTECODE=1
  pip install --quiet "$@"
}

# Makes `need_python` enter an environment with torch. PyPI's torch for Linux cannot load without
# gigabytes of CUDA, so this one is conda-forge's build for CPUs.
need_torch() {
  TWENTY48_VENV=$tools/torch
  [[ -x $TWENTY48_VENV/bin/pip ]] ||
    micromamba create -y -q -p "$TWENTY48_VENV" -c conda-forge python=3.12 pip 'pytorch=*=cpu_generic*'
}

# The program $1, or else conda-forge's release $2 of it.
need_conda() {
  PATH=$PATH:$tools/$1/bin
  command -v "$1" >/dev/null || micromamba create -y -q -p "$tools/$1" -c conda-forge "$1=$2"
}

has_wasm() { [[ -d "$("$1" --print target-libdir --target $wasm 2>/dev/null)" ]]; }

# Where rustup cannot add the target, conda-forge has a toolchain with it, which WASM_RUSTC then names.
need_wasm() {
  local toolchain=$tools/wasm-rust
  if [[ -n ${WASM_RUSTC:-} ]] || has_wasm rustc; then return; fi
  if ! has_wasm "$toolchain/bin/rustc"; then
    timeout 120 rustup target add $wasm && return
    micromamba create -y -q -p "$toolchain" -c conda-forge rust=1.96.0 "rust-std-$wasm=1.96.0"
  fi
  export WASM_RUSTC=$toolchain/bin/rustc
}
