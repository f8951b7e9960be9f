import { join } from "node:path";
import { moveHandoffIntoProject } from "../handoff/move-into-project.ts";
import { syncFolder } from "../notes/write/listings.ts";
import { CarryoverError } from "../store/errors.ts";
import { runGit, trackedAmong } from "../store/git.ts";
import { parseSettings } from "../store/jsonc.ts";
import { isInside, realPath } from "../store/paths.ts";
import { PROJECT_FILE } from "../store/project.ts";
import { entryAt, statOf } from "../store/read-file.ts";
import {
  assertOurs,
  openStore,
  readConsent,
  readFile,
  shownPath,
  updateFile,
  withPrivateLock,
  writeConsent,
  lockedUnlessDry,
  type Store,
} from "../store/store.ts";
import { architecturePages } from "./init/architecture-pages.ts";
import { creating, type Edit } from "./init/edit.ts";
import { chooseFolders, type Folders } from "./init/folders.ts";
import { firstPages } from "./init/pages.ts";
import { notesToOffer, type PrivateNote } from "./init/private-notes.ts";
import { planProtocol, type ProtocolReport } from "./init/protocol.ts";
import { settingsEdits } from "./init/settings.ts";
import { surveyProject } from "./survey/survey.ts";

export interface InitOptions {
  share?: boolean;
  dryRun?: boolean;
  /** For `migrate`: leaves the instruction files alone, and gives hooks no leave to write in the project. */
  filesOnly?: boolean;
}

/** What init did, or would do. Paths start at the top of the project. */
export interface InitReport {
  name: string;
  root: string;
  dryRun: boolean;
  /** Whether this user's hooks may write a bridge and journal that git tracks. */
  share: boolean;
  memoryDir: string;
  wikiDir: string;
  /** Of the 15 memory files, and the pages of architecture notes. */
  created: string[];
  skipped: string[];
  /** The settings and git files that were written. */
  configured: string[];
  protocol: ProtocolReport;
  notices: string[];
  /** Saved before the project had a memory. They stay private until the user moves them. */
  privateNotes: PrivateNote[];
  nextSteps: string[];
}

/** Creates what is missing of the project's memory, and overwrites nothing. */
export function initProject(store: Store, options: InitOptions = {}): InitReport {
  if (store.frozen) throw new CarryoverError(store.frozen);
  // There, .claude/CLAUDE.md would be the user's instructions for every project.
  if (isInside(store.project.root, realPath(store.machine.home)))
    throw new CarryoverError(`${store.project.root} is your home folder or holds it. Run init in a project's folder.`);
  const work = (): InitReport => initialise(store, options);
  // The handoff moves last, so a home folder that is read-only must stop init before its first file.
  return options.dryRun || options.filesOnly
    ? lockedUnlessDry(store, options.dryRun, work)
    : withPrivateLock(store, work);
}

function initialise(store: Store, { dryRun = false, filesOnly, ...options }: InitOptions): InitReport {
  const { root } = store.project;
  const share = options.share || (readConsent(store)?.share ?? false);
  // With settings that do not parse, the folders are not known.
  parseSettings(readFile(store, join(root, PROJECT_FILE)) ?? "{}", join(root, PROJECT_FILE));

  const { folders, notices } = chooseFolders(store);
  const survey = surveyProject(store);
  const privateNotes = filesOnly ? [] : notesToOffer(store);
  const protocol = planProtocol(store, folders);
  // `migrate` takes the architecture notes itself, when it is asked to.
  const notes = architecturePages(store, join(root, folders.wiki), filesOnly ? [] : survey.architecture);
  const pages = [
    ...firstPages(survey, folders, store.today).map(({ file, text }) => creating(file, text)),
    ...notes.map(({ path, text }) => creating(shownPath(store, path), text)),
  ];
  const newPages = pages.filter(({ file }) => !entryAt(join(root, file)));
  const hasNewNotes = notes.some(({ path }) => !entryAt(path));
  const settings = settingsEdits(store, folders, share).filter((edit) => changesSomething(store, edit));
  const bridge = `${folders.memory}/session-bridge.md`;
  const hadBridge = entryAt(join(root, bridge));

  // The settings come first, so that an interrupted run is taken up again in the same folders.
  const edits = [...settings, ...newPages, ...(filesOnly ? [] : protocol.edits)];
  for (const { file } of edits) assertOurs(store, join(root, file));
  if (!dryRun) for (const { file, change } of edits) updateFile(store, join(root, file), change);
  if (!dryRun && !filesOnly) {
    writeConsent(store, { share });
    const initialised = openStore(root, store.machine);
    if (hasNewNotes) syncFolder(initialised, "architecture");
    moveHandoffIntoProject(initialised, share);
  }

  const madeBridge = !hadBridge && (dryRun || entryAt(join(root, bridge)));
  const created = [...newPages.map(({ file }) => file), ...(madeBridge ? [bridge] : [])].sort();
  const found = [...pages.map(({ file }) => file), ...(hadBridge ? [bridge] : [])];
  const report = {
    name: survey.name,
    root,
    dryRun,
    share,
    memoryDir: folders.memory,
    wikiDir: folders.wiki,
    created,
    skipped: found.filter((file) => !created.includes(file)).sort(),
    configured: settings.map(({ file }) => file),
    protocol: protocol.report,
    notices: [...notices, ...survey.problems, ...ignoredFolders(store, folders)],
    privateNotes,
  };
  return { ...report, nextSteps: nextSteps(store, report, bridge) };
}

function changesSomething(store: Store, { file, change }: Edit): boolean {
  const text = readFile(store, join(store.project.root, file));
  return (change(text) ?? text) !== text;
}

function ignoredFolders({ project, machine }: Store, { memory, wiki }: Folders): string[] {
  if (!project.checkout) return [];
  const args = ["--no-literal-pathspecs", "check-ignore", "--", `${memory}/MEMORY.md`, `${wiki}/index.md`];
  const ignored = runGit(project.root, args, machine.env)?.trim().split("\n") ?? [];
  const cure = "`git check-ignore -v` names the rule.";
  return ignored.map((file) => `Git ignores ${file}, so your team will not get it. ${cure}`);
}

function nextSteps({ project, machine }: Store, report: Omit<InitReport, "nextSteps">, bridge: string): string[] {
  const { created, configured, protocol, share } = report;
  const constraints = `${report.memoryDir}/MEMORY.md`;
  const isNew = created.includes(constraints);
  const toCommit = created.some((file) => file !== bridge) || configured.length > 0 || protocol.status === "added";
  const isHeldBack = !share && project.checkout && trackedAmong(project.checkout, [bridge], machine.env).length > 0;
  // Without --from, migrate would also take over the memory of tools that are still in use.
  const present = ["docs", "openspec"].filter((name) => statOf(join(project.root, name)));
  const origins = present.map((name) => `--from ${name}`).join(" ");
  const steps = [
    isNew && `Read ${constraints} and correct it: every session is told to obey it.`,
    protocol.status === "no-file" &&
      "For agents without Carryover's hooks, create CLAUDE.md or AGENTS.md and run `carryover init` again.",
    isHeldBack &&
      `Git tracks ${bridge}, so your handoff stays in your home folder. To write it here, run \`carryover init --share\`.`,
    isNew && origins && `Run \`carryover migrate ${origins}\` to bring in the documents that you have.`,
    project.checkout && toCommit && "Commit these files to share the memory. Each teammate runs `carryover init` once.",
    "Run `carryover context` to see what the next session will be told.",
  ];
  return steps.flatMap((step) => step || []);
}
