# shellcheck shell=bash
# Shared by the scripts here: finds or installs what they need. What is not installed for the whole
# system goes into .tools/, and needs no root.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
TOOLS=$PWD/.tools
RUST_VERSION=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
NODE_VERSION=26
WASM=wasm32-unknown-unknown
# 7.2 is the last line under the BSD licence. Its hashes are at https://github.com/redis/redis-hashes.
SOURCE_REDIS=7.2.17
SOURCE_REDIS_SHA256=07c679c013fd82513299733bddf91999bbbc830351ec9ea985a533b09a595d76

PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
for folder in "$TOOLS"/*/bin; do
  if [[ -d $folder ]]; then PATH=$folder:$PATH; fi
done

say() { printf '==> %s\n' "$*" >&2; }
fail() { say "$*" && exit 1; }
has() { command -v "$1" >/dev/null; }

as_root() {
  if [[ $EUID == 0 ]]; then
    "$@"
  elif has sudo && { [[ -t 0 ]] || sudo -n true 2>/dev/null; }; then
    say "Running as root: $*"
    sudo "$@"
  else
    say "Cannot run this without root or sudo: $*"
    return 1
  fi
}

# from_system APT_PACKAGES DNF_PACKAGES PACMAN_PACKAGES BREW_PACKAGES, each a list or "-" for none.
# shellcheck disable=SC2086
from_system() {
  if has brew && [[ $4 != - ]]; then
    say "Installing $4 with Homebrew" && brew install $4
  elif has apt-get && [[ $1 != - ]]; then
    say "Installing $1 with apt" && as_root apt-get update -qq &&
      as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $1 >/dev/null
  elif has dnf && [[ $2 != - ]]; then
    say "Installing $2 with dnf" && as_root dnf install -qy $2
  elif has pacman && [[ $3 != - ]]; then
    say "Installing $3 with pacman" && as_root pacman -S --needed --noconfirm $3
  else
    return 1
  fi
}

# from_conda FOLDER PACKAGE...
from_conda() {
  local conda folder=$TOOLS/$1
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  say "Installing ${*:2} from conda-forge into $folder"
  "$conda" create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "${@:2}" >/dev/null &&
    PATH=$folder/bin:$PATH
}

# at_least WANTED FOUND, for versions such as 1.100.
at_least() { [[ $(printf '%s\n' "$1" "${2:-0}" | sort -V | head -n 1) == "$1" ]]; }

need_curl() {
  has curl || from_system "curl ca-certificates" curl curl curl || from_conda curl curl || fail "Install curl."
}

has_rust() {
  has cargo && at_least "$RUST_VERSION" "$(rustc --version 2>/dev/null | cut -d ' ' -f 2)" &&
    [[ -d $(rustc --print target-libdir --target $WASM) ]]
}

need_rust() {
  has cc || from_system build-essential gcc base-devel - || fail "Install a C compiler, which Rust needs for linking."
  has_rust && return
  if has rustup; then
    say "Adding Rust's $WASM target with rustup"
    rustup target add $WASM 2>/dev/null && has_rust && return
    say "Trying rustup's latest stable Rust"
    rustup toolchain install stable --target $WASM --no-self-update 2>/dev/null &&
      export RUSTUP_TOOLCHAIN=stable && has_rust && return
    say "rustup could not supply it"
  fi
  from_conda rust "rust>=$RUST_VERSION" "rust-std-$WASM>=$RUST_VERSION" && has_rust && return
  if ! has rustup; then
    need_curl
    say "Installing Rust with rustup's own installer"
    curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path --target $WASM &&
      PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH && has_rust && return
  fi
  fail "Install Rust $RUST_VERSION or later with rustup (https://rustup.rs), or install micromamba, and run this again."
}

# Prints the first server on the PATH that is new enough. Redboard passes over older ones too.
find_redis() {
  local server
  while read -r server; do
    at_least 7.0 "$("$server" --version </dev/null | sed -n 's/.* v=\([0-9.]*\).*/\1/p')" && echo "$server" && return
  done < <(type -aP redis-server valkey-server)
  return 1
}

has_redis() { find_redis >/dev/null; }

# Prints the version that apt would install: 6.0.16 for "5:6.0.16-1ubuntu1".
apt_redis() { LC_ALL=C apt-cache policy redis-server | sed -En 's/ *Candidate: ([0-9]+:)?([0-9.]+).*/\2/p'; }

# Ubuntu 22.04 has Redis 6, and installing that would only leave a useless service running.
redis_from_system() {
  local offered
  if has apt-get && ! has brew; then
    [[ -n $(apt_redis) ]] || as_root apt-get update -qq || return
    offered=$(apt_redis)
    at_least 7.0 "$offered" || { say "apt has no Redis 7.0 or later: it offers ${offered:-none}" && return 1; }
  fi
  from_system redis-server valkey valkey redis
}

sha256() { if has sha256sum; then sha256sum; else shasum -a 256; fi | cut -d ' ' -f 1; }

# build_redis FOLDER, in a subshell, so that its scratch folder goes however it ends.
build_redis() (
  url=https://download.redis.io/releases/redis-$SOURCE_REDIS.tar.gz
  log=$1/build.log
  scratch=$(mktemp -d) || exit
  trap 'rm -rf "$scratch"' EXIT
  { has cc && has make; } || from_system build-essential "gcc make" base-devel - ||
    fail "Building Redis needs a C compiler and make."
  need_curl

  say "Building Redis $SOURCE_REDIS from its source into $1. It takes a few minutes."
  curl --proto '=https' -sSfL -o "$scratch/source.tar.gz" "$url" || fail "Could not download $url."
  found=$(sha256 <"$scratch/source.tar.gz")
  [[ $found == "$SOURCE_REDIS_SHA256" ]] || fail "The SHA-256 of $url is $found, but must be $SOURCE_REDIS_SHA256."
  tar -xzf "$scratch/source.tar.gz" -C "$scratch" --strip-components 1 || fail "Could not unpack Redis into $scratch."
  mkdir -p "$1/bin" || exit
  make -C "$scratch/src" -j "$(getconf _NPROCESSORS_ONLN)" redis-server >"$log" 2>&1 ||
    { tail "$log" >&2 && fail "Redis did not compile. The whole log is $log."; }
  install "$scratch/src/redis-server" "$1/bin"
)

need_redis() {
  has_redis && return
  say "There is no redis-server or valkey-server 7.0 or later on the PATH"
  redis_from_system && has_redis && return
  from_conda redis redis-server && has_redis && return
  build_redis "$TOOLS/built-redis" && PATH=$TOOLS/built-redis/bin:$PATH && has_redis && return
  fail "Install redis-server or valkey-server 7.0 or later, or install micromamba, and run this again."
}

# The TLS test makes its own certificate.
need_openssl() {
  has openssl || from_system openssl openssl openssl openssl || from_conda openssl openssl || fail "Install openssl."
}

# A real feed reader follows a private board.
need_sfeed() {
  need_curl
  has sfeed_update || from_system sfeed - - sfeed || fail "Install sfeed."
}

# [SERVERS="NAME..."] on_other_servers COMMAND... runs it with each of these servers, or with those named,
# in place of the system's Redis, on which its backups are restored.
on_other_servers() {
  local name package folder own
  own=$(find_redis)
  for name in ${SERVERS:-redis valkey redis-7.2.4}; do
    case $name in
      redis) package=redis-server=8 ;;
      valkey) package=valkey-server=9 ;;
      # It hands a script's round numbers to commands in the form 1e+8.
      redis-7.2.4) package=redis-server=7.2.4 ;;
      *) fail "Unknown server $name: choose from redis, valkey and redis-7.2.4." ;;
    esac
    folder=servers/$name
    if [[ -x $TOOLS/$folder/bin/redis-server ]] || (from_conda "$folder" "$package"); then
      say "On $("$TOOLS/$folder/bin/redis-server" --version)"
      PATH=$TOOLS/$folder/bin:$PATH REDBOARD_TEST_OTHER_REDIS=$own "$@"
    else
      say "NOT TESTED on $package, which needs micromamba, mamba or conda to install."
    fi
  done
}

has_node() { has npm && at_least $NODE_VERSION "$(node --version | tr -d v)"; }

need_playwright() {
  # The Node.js of apt and dnf is years older.
  has_node || { from_system - - "nodejs npm" node && has_node; } || from_conda node "nodejs>=$NODE_VERSION" ||
    fail "Install Node.js $NODE_VERSION or later."
  if [[ ! end2end/node_modules -nt end2end/package-lock.json ]]; then
    say "Installing Playwright"
    npm --prefix end2end ci --no-audit --no-fund
  fi
}

need_chromium() {
  has chromium || from_system "chromium fonts-noto-cjk" chromium chromium - || {
    say "Downloading Playwright's own Chromium"
    (cd end2end && npx playwright install chromium)
  }
}

# A browser test opens the event's workbook in it.
need_libreoffice() {
  PATH=$PATH:/Applications/LibreOffice.app/Contents/MacOS
  has soffice || from_system libreoffice-calc-nogui libreoffice-calc libreoffice-fresh libreoffice ||
    fail "Install LibreOffice Calc."
}
