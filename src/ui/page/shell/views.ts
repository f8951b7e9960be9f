import type { FunctionComponent } from "preact";
import type { Result } from "../../routes.ts";
import type { Params, ViewName } from "../state/address.ts";
import { HealthView } from "../views/health/health-view.tsx";
import { NotesView } from "../views/notes/notes-view.tsx";
import { NowView } from "../views/now/now-view.tsx";
import { ReviewView } from "../views/review/review-view.tsx";
import { SearchView } from "../views/search/search-view.tsx";
import { TimelineView } from "../views/timeline/timeline-view.tsx";

interface View {
  name: ViewName;
  label: string;
  /** Pressed after `g`. */
  key: string;
  Content: FunctionComponent<{ params: Params }>;
  count?: (latest: Result<"stamp">) => number;
}

export const VIEWS: View[] = [
  { name: "now", label: "Now", key: "o", Content: NowView },
  { name: "timeline", label: "Timeline", key: "t", Content: TimelineView },
  { name: "search", label: "Search", key: "s", Content: SearchView },
  { name: "notes", label: "Notes", key: "n", Content: NotesView, count: ({ notes }) => notes },
  { name: "review", label: "Review", key: "r", Content: ReviewView, count: (all) => all.candidates + all.conflicts },
  { name: "health", label: "Health", key: "h", Content: HealthView },
];
