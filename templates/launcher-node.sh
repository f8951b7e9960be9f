{{places}}
case $CARRYOVER_HOME in
  /* | ?:*) ;;
  \~/*) CARRYOVER_HOME=$HOME${CARRYOVER_HOME#?} ;;
  *) CARRYOVER_HOME=$home ;;
esac
export CARRYOVER_HOME
# Meant for the user's own programs, these would slow or break every start.
unset NODE_OPTIONS NODE_EXTRA_CA_CERTS

# Takes a candidate that runs and is new enough, and remembers the binary behind it for next time.
try_node() {
  case $1 in /* | ?:/*) ;; *) return 1 ;; esac
  [ -x "$1" ] || return 1
  node=$("$1" -p 'parseInt(process.versions.node) >= 20 ? process.execPath : ""' </dev/null 2>/dev/null)
  [ -x "$node" ] || return 1
  { printf '%s\n' "$node" >"$remembered"; } 2>/dev/null
  return 0
}

search_node() {
  rest=$PATH:
  while [ -n "$rest" ]; do
    try_node "${rest%%:*}/node" && return
    rest=${rest#*:}
  done
  data=${XDG_DATA_HOME:-$HOME/.local/share}
  for candidate in \
    "${NVM_DIR:-$HOME/.nvm}"/versions/node/*/bin/node \
    "$HOME"/.config/nvm/versions/node/*/bin/node \
    "${FNM_DIR:-$data/fnm}"/node-versions/*/installation/bin/node \
    "$HOME/Library/Application Support/fnm"/node-versions/*/installation/bin/node \
    "${VOLTA_HOME:-$HOME/.volta}"/tools/image/node/*/bin/node \
    "${ASDF_DATA_DIR:-$HOME/.asdf}"/installs/nodejs/*/bin/node \
    "${MISE_DATA_DIR:-$data/mise}"/installs/node/*/bin/node \
    "${NODENV_ROOT:-$HOME/.nodenv}"/versions/*/bin/node \
    "${N_PREFIX:-$HOME/n}"/bin/node \
    /opt/homebrew/bin/node /usr/local/bin/node /usr/bin/node; do
    try_node "$candidate" && return
  done
  return 1
}

# Sets $node. While the remembered one is there, this starts no process.
find_node() {
  node=
  [ -r "$remembered" ] && IFS= read -r node <"$remembered"
  [ -x "$node" ] || search_node
}
