// Node 20's test runner takes no globs. Usage: run-tests.ts [FOLDER or FILE ...]
import { execa } from "execa";
import glob from "fast-glob";

const targets = process.argv.slice(2).map((target) => (target.endsWith(".ts") ? target : `${target}/**/*.test.ts`));
const files = await glob(targets.length > 0 ? targets : ["test/**/*.test.ts", "!test/e2e/**"], {
  ignore: ["**/node_modules/**"],
});
if (files.length === 0) throw new Error(`No tests in ${targets.join(", ")}`);

const flags = ["--import", "tsx", "--test", "--test-reporter=spec", "--test-concurrency=2"];
const run = await execa(process.execPath, [...flags, ...files.sort()], { stdio: "inherit", reject: false });
process.exitCode = run.exitCode ?? 1;
