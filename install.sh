#!/usr/bin/env bash
# Builds Carryover and hands over to `carryover install`. It keeps to POSIX sh, so macOS's bash 3.2 runs it.
set -eu

usage() {
  echo "Usage: bash install.sh [options]

  (no options)     install for all your projects, or upgrade
  --project DIR    install for that project only, and create its memory
  --no-memory      with --project: do not create the memory
  --host NAME      only for that agent; can repeat
                   (claude-code, codex, gemini, opencode, copilot, cursor)
  --dry-run        say what would change, and change nothing
  --uninstall      take hooks, skills and app out again; memory stays
  --demo           play a recorded session through the hooks; installs nothing"
}

fail() {
  echo "install.sh: $1" >&2
  exit 1
}

verb=install
for argument in "$@"; do
  shift
  case $argument in
    -h | --help) usage && exit 0 ;;
    --uninstall) verb=uninstall ;;
    *) set -- "$@" "$argument" ;;
  esac
done

unset NODE_OPTIONS CDPATH
command -v node >/dev/null || fail "Node.js 20 or later is needed, and none is on PATH. See https://nodejs.org."
version=$(node --version) || fail "$(command -v node) does not run. Install Node.js 20 or later."
major=${version%%.*}
[ "${major#v}" -ge 20 ] || fail "Node.js 20 or later is needed, and $(command -v node) is $version. Upgrade it."

# An upgrade stays with the memory folder that the installed command names.
installed=$HOME/.local/bin/carryover
if [ -z "${CARRYOVER_HOME:-}" ] && grep -qs '^# Written by .carryover install' "$installed"; then
  home=
  eval "$(grep '^home=' "$installed")"
  [ ! -d "$home" ] || export CARRYOVER_HOME="$home"
fi

# The installed app can remove itself, with no build and no network.
cli=${CARRYOVER_HOME:-$HOME/.carryover}/app/cli.cjs
if [ $verb = install ] || ! node "$cli" --version >/dev/null 2>&1; then
  clone=$(cd "$(dirname "$0")" && pwd)
  [ -f "$clone/scripts/build.ts" ] || fail "Run this script from a clone of Carryover."
  scratch=$(mktemp -d "${TMPDIR:-/tmp}/carryover-build.XXXXXX")
  trap 'rm -rf "$scratch"' EXIT
  echo "Building Carryover..." >&2
  (cd "$clone" && node scripts/ensure-dependencies.mjs >&2) ||
    fail "npm could not fetch the build tools into $clone. Mend what it says above, and run this again."
  (cd "$clone" && node node_modules/tsx/dist/cli.mjs scripts/build.ts "$scratch/app" >&2) ||
    fail "The build failed. Delete $clone/node_modules, and run this again."
  cli=$scratch/app/cli.cjs
fi

node "$cli" $verb ${1+"$@"}
