import type { Toolchain } from "./runner.ts";

export const dotnet: Toolchain = {
  cues: [".cs", ".fs", ".vb", ".dll", "error message:", "fehler", "エラー", "[-] "],
  runners: [
    // The tools speak the user's language. Only the word "error" before a code stays in English.
    {
      checks: ["dotnet build", "dotnet publish", "msbuild"],
      valueFlags: ["-v", "-f", "-r"],
      prints: () => ({
        checkFailed: [
          /: error(?: [A-Z]+\d+)? ?: /,
          /^Build (?:FAILED|failed with)/,
          /^ *[1-9]\d* (?:Error\(s\)|Erro\(s\)|Errores|Erreur\(s\)|Fehler|エラー|个错误|個錯誤)$/,
          /^ *(?:Ошибок: |오류 )[1-9]/,
        ],
        checkPassed: [
          /^Build succeeded/,
          /^ *0 (?:Error\(s\)|Erro\(s\)|Errores|Erreur\(s\)|Fehler|エラー|个错误|個錯誤)$/,
          /^ *(?:Ошибок: |오류 )0/,
        ],
        causes: [/: (error(?: [A-Z]+\d+)? ?: .+?) \[\S+proj\S*\]$/],
      }),
    },
    {
      tests: ["dotnet test"],
      implies: { "dotnet test": ["dotnet build"] },
      valueFlags: ["-v", "-f", "-l"],
      prints: () => ({
        // In any language: "Failed!  - Failed:     1, Passed:     4, …"
        testsFailed: [
          /^[^:\n]+[!！] *[-–] [^:\n]+: +[1-9]\d*[,，、]/,
          /^Test Run Failed/,
          /^Test summary: total: \d+, failed: [1-9]/,
        ],
        testsPassed: [
          /^[^:\n]+[!！] *[-–] [^:\n]+: +0[,，、]/,
          /^Test Run Successful/,
          /^Test summary: total: [1-9]\d*, failed: 0/,
        ],
        nothingRan: [/^No test (?:matches|is available)/],
        causes: [/^[ \t]*Error Message:\n(.+)(?:\n\s*(Expected.*))?(?:\n\s*(Actual.*|But was.*))?/],
      }),
    },
    {
      tests: ["Invoke-Pester"],
      interpreters: ["pwsh", "powershell"],
      prints: () => ({
        testsFailed: [/^Tests Passed: \d+, Failed: [1-9]/],
        testsPassed: [/^Tests Passed: [1-9]\d*, Failed: 0/],
        causes: [/^\s*\[-\] .+\n(.+)/],
      }),
    },
  ],
};
