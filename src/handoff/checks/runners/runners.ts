import { beam } from "./beam.ts";
import { c } from "./c.ts";
import { common } from "./common.ts";
import { dart } from "./dart.ts";
import { dotnet } from "./dotnet.ts";
import { go } from "./go.ts";
import { haskell } from "./haskell.ts";
import { javascript } from "./javascript.ts";
import { julia } from "./julia.ts";
import { jvm } from "./jvm.ts";
import { lua } from "./lua.ts";
import { perl } from "./perl.ts";
import { php } from "./php.ts";
import { python } from "./python.ts";
import { r } from "./r.ts";
import { ruby } from "./ruby.ts";
import type { Runner, Sign } from "./runner.ts";
import { rust } from "./rust.ts";
import { shell } from "./shell.ts";
import { sql } from "./sql.ts";
import { swift } from "./swift.ts";
import { zig } from "./zig.ts";

const TOOLCHAINS = {
  javascript,
  python,
  go,
  rust,
  c,
  jvm,
  dotnet,
  ruby,
  php,
  swift,
  dart,
  beam,
  haskell,
  lua,
  perl,
  r,
  julia,
  zig,
  sql,
  shell,
};
export type ToolchainName = keyof typeof TOOLCHAINS;

export const EVERY_TOOLCHAIN = Object.keys(TOOLCHAINS) as ToolchainName[];
export const RUNNERS: Runner[] = Object.values(TOOLCHAINS).flatMap(({ runners }) => runners);

export function toolchainsOf(tool: Runner | undefined): ToolchainName[] {
  const isOwn = (name: ToolchainName): boolean => !tool || tool.runsAnything || TOOLCHAINS[name].runners.includes(tool);
  return EVERY_TOOLCHAIN.filter(isOwn);
}

/** An error is read by its output alone, so that it reads the same whichever command led to it. */
export function toolchainsShownBy(output: string): ToolchainName[] {
  const lower = output.toLowerCase();
  return EVERY_TOOLCHAIN.filter((name) => TOOLCHAINS[name].cues.some((cue) => lower.includes(cue)));
}

export function formsOf(sign: Sign, toolchains: ToolchainName[]): RegExp[] {
  const runners = [...toolchains.flatMap((name) => TOOLCHAINS[name].runners), common];
  return runners.flatMap(({ prints }) => prints?.()[sign] ?? []);
}
