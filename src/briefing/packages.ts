// Which sessions belong to the package of a monorepo that an agent is started in.
import { join } from "node:path";
import type { SessionRecord } from "../handoff/record/record.ts";
import { ancestorsOf, isInside, pathWithin, realPath } from "../store/paths.ts";
import { namesIn } from "../store/read-file.ts";
import type { Store } from "../store/store.ts";

const MANIFESTS = `package.json deno.json project.json pyproject.toml setup.py go.mod Cargo.toml pom.xml build.gradle
  build.gradle.kts build.sbt composer.json Gemfile mix.exs pubspec.yaml Package.swift BUILD.bazel`.split(/\s+/);
const NAMED_MANIFEST = /\.(?:[cf]sproj|gemspec|cabal)$/;

/** Nothing at the project's top, or in a folder that is no package of its own. */
export function packageTestFor({ project: { root }, folder }: Store): ((record: SessionRecord) => boolean) | undefined {
  const isManifest = (name: string): boolean => MANIFESTS.includes(name) || NAMED_MANIFEST.test(name);
  const below = ancestorsOf(folder).filter((above) => pathWithin(root, above));
  const top = below.find((above) => namesIn(above).some(isManifest));
  if (!top) return undefined;
  // Where it edited says more than where it was started.
  return ({ files, place: { origin } }) =>
    files.length > 0
      ? files.some(({ path }) => isInside(top, join(root, path)))
      : origin !== undefined && isInside(top, realPath(origin));
}
