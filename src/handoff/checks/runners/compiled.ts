import type { Runner } from "./runner.ts";

export const COMPILED: Runner[] = [
  {
    tests: ["cargo test", "cargo nextest"],
    checks: ["cargo build", "cargo check", "cargo clippy"],
    implies: {
      "cargo test": ["cargo build", "cargo check"],
      "cargo build": ["cargo check"],
      "cargo clippy": ["cargo check"],
    },
    allFlag: "--workspace",
    testsFailed: [/^test result: FAILED/],
    checkFailed: [/^error\[[\w-]+\]/, /^error: could not compile/],
    passed: [/^test result: ok/],
    libraryPath: [/\.cargo\//, /\/rustc\//],
    errorLines: [[30, /panicked at \S+:\n(.+(?:\n\s*left.*\n\s*right.*)?)/m]],
  },
  {
    tests: ["go test"],
    checks: ["go build", "go vet"],
    implies: { "go test": ["go build"] },
    recursiveSuffix: "...",
    testsFailed: [/^--- FAIL/],
    passed: [/^ok\s/],
    looksFailed: [/^\s*panic: /],
  },
  { tasks: ["gradle", "gradlew"], moduleSeparator: ":", checkFailed: [/BUILD FAILED/] },
  {
    tasks: ["mvn", "mvnw", "sbt"],
    checkFailed: [/BUILD FAILURE/],
    passed: [/BUILD SUCCESS/],
    libraryPath: [/\bat (?:org\.(?:junit|opentest4j|assertj|hamcrest)|java\.|jdk\.)/],
  },
  {
    tests: ["dotnet test"],
    checks: ["dotnet build"],
    errorLines: [[20, /^[ \t]*Error Message:\n(.+(?:\n\s*Expected.*)?(?:\n\s*Actual.*)?)/m]],
  },
  { tasks: ["make"], buildsByDefault: true, checkFailed: [/^make.*\*\*\*/] },
  { tests: ["ctest"], checks: ["gcc", "g++", "clang", "rustc", "javac", "ninja", "cmake --build"] },
  {
    tests: ["swift test", "zig test", "bazel test"],
    checks: ["swift build", "xcodebuild", "zig build", "bazel build"],
  },
];
