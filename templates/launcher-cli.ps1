# Written by `carryover install`, which replaces it.
# Windows PowerShell drops the quotes in a program's arguments, so they go as JSON in a variable.
$env:CARRYOVER_ARGUMENTS = ConvertTo-Json -Compress -InputObject @($args | ForEach-Object { $_ -join ',' })
$script = Join-Path $PSScriptRoot 'carryover.cjs'
$toProgram, $fromProgram = $global:OutputEncoding, [Console]::OutputEncoding
$global:LASTEXITCODE = 1
try {
  $global:OutputEncoding = [Text.UTF8Encoding]::new($false)
  # It cannot be set where there is no console.
  try { [Console]::OutputEncoding = $global:OutputEncoding } catch {}
  if ($MyInvocation.ExpectingInput) { $input | node $script } else { node $script }
} finally {
  $env:CARRYOVER_ARGUMENTS = $null
  $global:OutputEncoding = $toProgram
  try { [Console]::OutputEncoding = $fromProgram } catch {}
}
exit $LASTEXITCODE
