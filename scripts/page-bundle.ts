// Bundles the page of `carryover ui` for the browser.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { build, type BuildResult } from "esbuild";

const SOURCE = "src/ui/page";

export async function buildPage(root: string, outdir: string): Promise<BuildResult> {
  const built = await build({
    absWorkingDir: root,
    entryPoints: ["main.tsx", "page.css"].map((file) => ({ in: `${SOURCE}/${file}`, out: "page" })),
    outdir,
    bundle: true,
    target: "es2023",
    minify: true,
    metafile: true,
    logLevel: "warning",
  });
  cpSync(join(root, SOURCE, "index.html"), join(outdir, "index.html"));
  return built;
}
