#!/bin/sh
# Usage: carryover-hook HOST HOOK, with the payload on stdin. It always exits 0.
{{findNode}}

{{cues}}

host=$1
hook=$2
# Not every agent tells its hooks which process it is.
export CARRYOVER_CALLER=$PPID
trap 'exit 0' HUP INT PIPE TERM
# The shell would report a hook that ended itself as "Killed".
[ -n "$CARRYOVER_DEBUG" ] || exec 2>/dev/null

fail() {
  case $CARRYOVER_DISABLE in 1 | true) exit 0 ;; esac
  umask 077
  command -p mkdir -p "$CARRYOVER_HOME"
  printf '%s %s: %s\n' "$(command -p date -u +%Y-%m-%dT%H:%M:%S.000Z)" "$hook" "$1" >>"$CARRYOVER_HOME/log"
  case $hook in session-start | turn-start) printf '{"systemMessage":"Carryover is not running: %s"}\n' "$1" ;; esac
  exit 0
}

payload=
pass_over
find_node || fail "Node.js 20 or later was not found. Install it, or put it on PATH."
if [ -n "$payload" ]; then
  printf %s "$payload" | CARRYOVER_REST=3 "$node" "$app/hooks/$hook.cjs" "$host"
elif { [ "$hook" = prompt ] || [ "$hook" = turn-start ]; } && command exec 3<&0; then
  look_for_edits | CARRYOVER_EDITS=4 "$node" "$app/hooks/$hook.cjs" "$host" 4<&0 0<&3
else
  "$node" "$app/hooks/$hook.cjs" "$host"
fi
status=$?

# A hook whose stdin never closes ends itself with SIGKILL (137). Other signals come from the agent or its terminal.
case $status in 0 | 129 | 130 | 137 | 141 | 143) exit 0 ;; esac
# Node itself may be what broke, as after an upgrade of its libraries.
try_node "$node" || search_node
fail "Node ended with status $status. Run install.sh again."
