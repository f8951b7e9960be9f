// Which turns of a session belong to a store. Every reader of a transcript takes its events through this filter.
// Where a turn belongs is known only at its end, so its events are held until then, or until the reading ends.
import { resolve, sep } from "node:path";
import { redactAll } from "../../store/redact.ts";
import type { Store } from "../../store/store.ts";
import { unique } from "../../text/strings.ts";
import { foldersOf, pathsNamedIn } from "./event-paths.ts";
import type { Event, EventBody } from "./event.ts";
import { baseOf, excludedFinder, HERE, projectFinder } from "./projects-at.ts";
import { keyOf, type Cursor } from "./record.ts";
import { isGoAhead, isSteering } from "./request.ts";
import { isScratch } from "./scratch.ts";
import type { OpenTurn, Trail } from "./trail.ts";

interface Held {
  event: Event;
  /** Those in which it took place. None for words; nothing for what is to be left out everywhere. */
  projects?: string[];
}

const MOST = { held: 500, todos: 200, projects: 12 };
/** These say nothing, and a reader needs them to follow the session. */
const OF_NO_TURN: EventBody["type"][] = ["place", "rewind"];
/** These tell of all the turns before them. */
const OF_ALL_TURNS: EventBody["type"][] = ["summary", "title"];

export class OwnTurns {
  private held: Held[] = [];
  private readonly withheldPrompts = new Set<string>();
  private projectsAt?: (folder: string) => string[];
  private readonly isExcluded?: (path: string) => boolean;
  private readonly toldPlace?: Extract<Event, { type: "place" }>;

  constructor(
    private readonly store: Store,
    /** It follows the events, and is stored with the reader's cursor. */
    private readonly trail: Trail,
    private readonly passOn: (event: Event) => void,
    /** The hook's own events, which will come last. They may be all that tells where the session is. */
    told: Event[] = [],
  ) {
    if (store.config.exclude.length > 0) this.isExcluded = excludedFinder(store);
    const places = told.filter((event) => event.type === "place");
    this.toldPlace = places.find(({ cwd }) => cwd);
    const base = places.find((place) => place.base)?.base;
    if (base) trail.base ??= baseOf(store, base);
  }

  take(event: Event): void {
    const { trail } = this;
    if (event.type === "place") return this.move(event);
    if (!trail.cwd && !trail.isInExcluded && this.toldPlace) this.move(this.toldPlace);
    if (event.type === "prompt" && !event.delegated) this.begin(event);
    const projects = OF_NO_TURN.includes(event.type) ? [] : this.weigh(event, (trail.turn ??= blankTurn()));
    if (this.held.push({ event, projects }) < MOST.held) return;
    // A long turn may yet turn out to be ours, and would then lack its request.
    const prompts = this.held.filter((one) => one.event.type === "prompt");
    this.release();
    if (!trail.turn?.wasTaken) this.held = prompts.slice(-1);
  }

  /** Ends a reading. A format's memo may hold prompts too, so those that were withheld are taken out of `cursors`. */
  finish(cursors: Record<string, Cursor>): void {
    this.release();
    if (this.withheldPrompts.size === 0) return;
    const blanked = (text: string): string => (this.withheldPrompts.has(text) ? "" : text);
    for (const cursor of Object.values(cursors)) cursor.memo = redactAll(cursor.memo, blanked);
  }

  /** Passes on what is held, judged by what its turn has done so far. */
  private release(): void {
    const { trail, passOn } = this;
    const turn = trail.turn ?? blankTurn();
    const homes = this.homesOf(turn);
    const isOurs = homes.includes(HERE);
    if (turn.wasTaken && !isOurs && turn.since) passOn({ type: "rewind", since: turn.since, isMisfiled: true });
    turn.wasTaken = isOurs;

    let latest = 0;
    for (const { event, projects } of this.held.splice(0)) {
      if (OF_NO_TURN.includes(event.type)) passOn(event);
      else if (!isOurs) this.withhold(event);
      else if (projects && !this.isAnothers(projects, homes)) this.withoutWithheld(event).forEach(passOn);
      if (!OF_NO_TURN.includes(event.type)) latest = Math.max(latest, event.at ?? this.store.machine.now().getTime());
    }
    const others = latest > 0 ? homes.filter((home) => home !== HERE || this.base !== HERE) : [];
    if (others.length === 0) return;
    const earlier = Object.entries(trail.filedIn ?? {}).filter(([home]) => !others.includes(home));
    const at = (home: string): number => Math.max(latest, trail.filedIn?.[home] ?? 0);
    trail.filedIn = Object.fromEntries([...earlier, ...others.map((home) => [home, at(home)])].slice(-MOST.projects));
  }

  private get base(): string {
    return this.trail.base ?? HERE;
  }

  private get cwd(): string {
    return this.trail.cwd ?? resolve(this.store.project.root, this.base);
  }

  private projectsOf(folders: string[]): string[] {
    if (folders.length === 0) return [];
    return unique(folders.flatMap((this.projectsAt ??= projectFinder(this.store, this.base))));
  }

  private move(place: Extract<Event, { type: "place" }>): void {
    const { trail } = this;
    if (place.cwd && !place.delegated) {
      if (!trail.base) [trail.base, this.projectsAt] = [baseOf(this.store, place.cwd), undefined];
      trail.isInExcluded = this.isExcluded?.(place.cwd) || undefined;
      trail.cwd = trail.isInExcluded ? undefined : place.cwd;
    }
    if (trail.isInExcluded) return;
    // The host tells the branch of the folder that it is in.
    const isOtherRepository = (this.projectsOf([this.cwd]).at(-1) ?? this.base) !== HERE;
    this.held.push({ event: isOtherRepository ? { ...place, branch: undefined } : place, projects: [] });
  }

  /** A go-ahead joins the turn that only proposed the work, so that the request goes where the work is done. */
  private begin({ text, at }: Extract<Event, { type: "prompt" }>): void {
    const last = this.trail.turn;
    const goesOn = last !== undefined && isSteering(text);
    const wasOnlyTalk = last && !last.isExcluded && !last.inherited && last.changed.length + last.checked.length === 0;
    if (goesOn && wasOnlyTalk && isGoAhead(text)) return;
    this.release();
    this.trail.turn = { ...blankTurn(), since: at, inherited: goesOn ? this.homesOf(last) : undefined };
  }

  /** Notes what an event tells of its turn, and gives the projects in which it took place. */
  private weigh(event: Event, turn: OpenTurn): Held["projects"] {
    const { trail, base, isExcluded } = this;
    const starts = { cwd: this.cwd, home: this.store.machine.home };
    const folders = foldersOf(event, starts);
    turn.isExcluded ||=
      trail.isInExcluded || (isExcluded && [...pathsNamedIn(event, starts), ...folders.changed].some(isExcluded));
    if (turn.isExcluded) return [];

    const changed = this.projectsOf(folders.changed);
    turn.changed = unique([...turn.changed, ...changed]);
    // Running the tests of a dependency does not make the turn that project's.
    const isKnown = (project: string): boolean => project === base || project in (trail.filedIn ?? {});
    const checked = folders.checked.map((folder) => this.projectsOf([folder]));
    turn.checked = unique([...turn.checked, ...checked.filter((projects) => projects.some(isKnown)).flat()]);
    if (turn.stayedIn !== "") {
      const [only = "", ...more] = this.projectsOf([starts.cwd, ...folders.visited]);
      turn.stayedIn = more.length === 0 && only !== base && only === (turn.stayedIn ?? only) ? only : "";
    }
    const worked = [...changed, ...checked.flat()];
    const isTrial = (folder: string): boolean => isScratch(this.store, folder + sep);
    // A commit in a repository that was made to try something out is nobody's work.
    if (worked.length === 0 && folders.committed.some(isTrial)) return undefined;
    return worked.length > 0 ? worked : this.projectsOf(folders.visited);
  }

  private homesOf({ isExcluded, changed, checked, inherited, stayedIn }: OpenTurn): string[] {
    if (isExcluded) return [];
    const worked = unique([...changed, ...checked]);
    return worked.length > 0 ? worked : (inherited ?? [stayedIn || this.base]);
  }

  /** Of a turn that several projects share, each has the words, and the edits and commands that are its own. */
  private isAnothers(projects: string[], homes: string[]): boolean {
    return !projects.includes(HERE) && projects.some((project) => this.base !== HERE || homes.includes(project));
  }

  /** For an event that is not passed on, here or by a filter before this one. */
  withhold(event: Event): void {
    if (event.type === "prompt") this.withheldPrompts.add(this.store.redact(event.text));
    const listed = event.type === "todos" ? event.todos.map(({ text }) => keyOf(text)) : [];
    this.trail.withheld = unique([...(this.trail.withheld ?? []), ...listed]).slice(-MOST.todos);
  }

  private withoutWithheld(event: Event): Event[] {
    const { withheld } = this.trail;
    if (!withheld) return [event];
    if (event.type !== "todos") return OF_ALL_TURNS.includes(event.type) ? [] : [event];
    return [{ ...event, todos: event.todos.filter(({ text }) => !withheld.includes(keyOf(text))) }];
  }
}

/** The events of a subagent's own transcript that bear on where a turn belongs. */
export function tellsWhere(event: Event): boolean {
  return event.type === "edit" || event.type === "command" || (event.type === "tool" && Boolean(event.action.path));
}

function blankTurn(): OpenTurn {
  return { changed: [], checked: [] };
}
