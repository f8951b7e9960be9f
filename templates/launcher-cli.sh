#!/bin/sh
{{findNode}}

if ! find_node; then
  echo "carryover: Node.js 20 or later was not found. Install it, or put it on PATH." >&2
  exit 1
fi
exec "$node" "$app/cli.cjs" "$@"
