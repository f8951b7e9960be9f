@echo off
rem # Written by `carryover install`, which replaces it.
setlocal
rem By its name alone, cmd would take a node.js or node.cmd of the working folder for Node.
set "CARRYOVER_NODE=node"
for %%N in (node.exe) do if not "%%~$PATH:N"=="" set "CARRYOVER_NODE=%%~$PATH:N"
"%CARRYOVER_NODE%" "%~dp0carryover.cjs" %*
