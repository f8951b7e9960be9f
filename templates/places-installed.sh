# Written by `carryover install`, which replaces it.
home={{home}}
app=$home/app
remembered=$home/bin/node-path
