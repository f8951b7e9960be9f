import { isTurn, turnShelf } from "../../conversations/shelf.ts";
import { HOSTS } from "../../hosts/hosts.ts";
import { withCatalogue, type Catalogue } from "../../notes/catalogue/catalogue.ts";
import { KEYS } from "../../notes/catalogue/keys.ts";
import { TURN } from "../../notes/note.ts";
import { hostSeenFile } from "../../sessions/hosts-seen.ts";
import { statOf } from "../../store/read-file.ts";
import { shownPath, type Store } from "../../store/store.ts";
import { groupBy } from "../../text/collections.ts";
import { unique } from "../../text/strings.ts";
import { lint } from "../../upkeep/lint.ts";
import { statusOf } from "../status.ts";
import { AT_A_GLANCE } from "./freshness.ts";
import type { Finding, Health } from "./shapes.ts";

const MOST_FINDINGS = 300;
const SEVERITIES = ["error", "warning", "info"] as const;

/** `installed` has the names of the hosts whose hooks are in place. */
export function healthOf(store: Store, installed: string[]): Health {
  const { verdict, findings } = lint(store);
  const { caps, briefing, failures, scopes, conversations } = statusOf(store);
  const [errors = [], warnings = [], infos = []] = SEVERITIES.map((wanted) =>
    findings.filter(({ severity }) => severity === wanted),
  );
  const fixable = findings.filter((finding) => finding.fixable).length;
  const tighterBudget = briefing.toSorted((left, right) => right.used / right.cap - left.used / left.cap).slice(0, 1);
  const health = (catalogue: Catalogue): Health => ({
    verdict,
    findings: withNotes(catalogue, [...errors, ...warnings, ...infos].slice(0, MOST_FINDINGS)),
    totals: { error: errors.length, warning: warnings.length, info: infos.length, fixable },
    caps: [...tighterBudget, ...caps],
    hosts: hostsOf(catalogue, installed),
    failures: failures.map(({ at, what }) => ({ at, what })).reverse(),
    scopes,
    conversations,
    problems: unique([...store.problems, ...(store.frozen ? [store.frozen] : [])]),
  });
  return withCatalogue(store, health, AT_A_GLANCE, turnShelf(store));
}

function withNotes(catalogue: Catalogue, findings: Finding[]): Finding[] {
  const notes = catalogue.all().filter((note) => !note.listing && !isTurn(note));
  const byFile = groupBy(notes, ({ path }) => shownPath(catalogue.store, path));
  return findings.map((finding) => {
    const around = byFile.get(finding.path)?.filter(({ form, lines: [first, last] }) => {
      return form === "page" || (first <= finding.line && finding.line <= last);
    });
    return { ...finding, note: (around?.find(({ form }) => form !== "page") ?? around?.[0])?.id };
  });
}

function hostsOf(catalogue: Catalogue, installed: string[]): Health["hosts"] {
  const turns = catalogue.find(KEYS.kind(TURN.kind)).filter(isTurn);
  return HOSTS.map(({ name, title }) => {
    const own = turns.flatMap(({ turn }) => (turn.host === name ? [turn] : []));
    return {
      name,
      label: title,
      installed: installed.includes(name),
      seen: statOf(hostSeenFile(catalogue.store.machine, name)) !== undefined,
      sessions: unique(own.map(({ session }) => session)).length,
      active: own[0] && new Date(own[0].at).toISOString(),
    };
  });
}
