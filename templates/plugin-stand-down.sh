# Codex can install this plugin too, but has other payloads and hooks of its own.
[ -n "$PLUGIN_ROOT" ] && [ -z "$CLAUDECODE" ] && exit 0
# Where install.sh has wired the same hooks, those do the work.
is_wired() {
  [ -f "$1" ] && command -p grep -q 'carryover-hook.* claude-code ' "$1"
}
is_wired "${CLAUDE_CONFIG_DIR:-$HOME/.claude}/settings.json" && exit 0
folder=$CLAUDE_PROJECT_DIR
while [ "${folder#*/}" != "$folder" ]; do
  is_wired "$folder/.claude/settings.local.json" && exit 0
  [ -e "$folder/.git" ] && break
  folder=${folder%/*}
done
