home=$HOME/.carryover
app=${0%/*}/..
remembered=${CLAUDE_PLUGIN_DATA:-$app}/.node-path
