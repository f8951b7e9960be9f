// `npm install -g GIT-URL` prepares a temporary clone with a second npm, which inherits -g and so links that clone
// into the global folder. The first npm then unpacks through the link and deletes the clone. This puts a folder back.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import process from "node:process";

const { npm_config_global_prefix: prefix, npm_package_name: name, _PACOTE_NO_PREPARE_: isSecondNpm } = process.env;
const clone = realpathSync(".");

if (prefix && name && !isSecondNpm && basename(clone).startsWith("git-clone")) {
  const installed = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink() && realpathSync(installed) === clone) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
