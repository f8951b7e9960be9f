import type { Toolchain } from "./runner.ts";

export const jvm: Toolchain = {
  cues: [".java", ".kt", ".scala", "[error]", "what went wrong", "build fail"],
  runners: [
    {
      tasks: ["gradle", "gradlew", "gradlew.bat"],
      checkingTasks: /^(?:.*:)?(?:assemble|detekt|ktlint|spotless|checkstyle)/,
      moduleSeparator: ":",
      prints: () => ({
        testsFailed: [/^\d+ tests? completed, [1-9]\d* failed/],
        checkPassed: [/^BUILD SUCCESSFUL/],
        gaveUp: [
          /^BUILD FAILED/,
          /^FAILURE: Build /,
          /^> Task .* FAILED$/,
          /^Execution failed for task/,
          /^> (?:Run with|Check your code|Get more help|Compilation (?:error|failed))/,
        ],
        causes: [
          /^(.+ > .+ FAILED)\n +(.+)/,
          /^e: \S+ (?:\(\d+, \d+\): )?(.+)/,
          /^\* What went wrong:\n(?!\* )(?:> )?(.+)/,
        ],
      }),
    },
    {
      tasks: ["mvn", "mvnw"],
      checkingTasks: /^(?:package|install)$/,
      prints: () => ({
        testsFailed: [/Tests run: \d+, Failures: (?:[1-9]|\d+, Errors: [1-9])/],
        testsPassed: [/Tests run: [1-9]\d*, Failures: 0, Errors: 0/],
        checkPassed: [/BUILD SUCCESS/],
        gaveUp: [
          /BUILD FAILURE/,
          /^\[ERROR\](?:$| (?:-> )?\[Help| To see the full| Re-run Maven| For more information| COMPILATION ERROR)/,
        ],
        libraryPath: [
          /\bat (?:org\.(?:junit|opentest4j|assertj|hamcrest|springframework|apache)|java\.|jdk\.|kotlin\.|scala\.)/,
        ],
        causes: [
          /^\[ERROR\] \S+\.(?:java|kt):\S+ (.+)/,
          /<<< (?:FAILURE|ERROR)!\n(?!\[)(.+)/,
          /^\[ERROR\] (?:Failures|Errors):\n\[ERROR\] +(.+)/,
          /^\[ERROR\] Failed to execute goal .*?on project \S+ (?!Compilation failure$)(.+)/,
        ],
      }),
    },
    { tasks: ["ant"], buildsByDefault: true },
    {
      tasks: ["sbt", "mill", "scala-cli"],
      prints: () => ({
        testsFailed: [/\*\*\* \d+ TESTS? FAILED/, /^\[error\] Failed(?: tests)?:/],
        checkPassed: [/^\[success\] /],
        gaveUp: [/^\[error\] (?:Total time|\(.+\) )/],
        causes: [/^\[error\] \S+\.scala:\d+:\d+: (.+)/, /^\[info\] - (.+) \*\*\* FAILED \*\*\*\n\[info\] +(.+)/],
      }),
    },
    {
      checks: ["javac", "kotlinc", "scalac", "ktlint", "detekt"],
      prints: () => ({
        checkFailed: [/^\S+\.(?:java|kts?|scala):\d+:(?:\d+:)? error: /, /^(?:\d+|one) errors?(?: found)?$/],
      }),
    },
    {
      checks: ["checkstyle"],
      prints: () => ({ checkFailed: [/^Checkstyle ends with [1-9]/], chatter: [/^(?:Starting audit|Audit done)/] }),
    },
  ],
};
