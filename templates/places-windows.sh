# Written by `carryover install`, which replaces it.
home={{home}}
{ IFS= read -r build <"$home/builds/current"; } 2>/dev/null
app=$home/builds/$build
remembered=$home/bin/node-path
# Git Bash would take an argument such as "/api/users returns 404" for a path, and rewrite it.
export MSYS2_ARG_CONV_EXCL='*'
