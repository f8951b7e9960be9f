import type { Toolchain } from "./runner.ts";

/** Elixir and Erlang. */
export const beam: Toolchain = {
  cues: [".ex", ".erl", "** ("],
  runners: [
    {
      tests: ["mix test"],
      prints: () => ({
        libraryPath: [/^\s*\((?:elixir|ex_unit|stdlib) /, /\bdeps\//],
        causes: [
          /^ +\d+\) (?:doc)?test .+\n.+\n(.+)(?:\n +code: .*\n +(left: .*)\n +(right: .*))?/,
          /^\*\* (\(\S+\) .+)/,
        ],
      }),
    },
    {
      checks: ["mix compile", "mix credo", "mix dialyzer"],
      prints: () => ({
        checkFailed: [/^== Compilation error/, /^Compilation failed due to warnings/],
        checkPassed: [/^Generated \S+ app$(?![^])/, /found no issues/],
      }),
    },
    {
      tests: ["rebar3 eunit", "rebar3 ct"],
      checks: ["rebar3 compile"],
      prints: () => ({
        gaveUp: [/^===> (?:Error running tests|Compiling \S+ failed)/],
        libraryPath: [/eunit_\w+\.erl/],
        causes: [/^ *Failure\/Error: (\?assert.*)\n +(expected: .*)\n +(got: .*)/],
      }),
    },
  ],
};
