// The fields of a stored record whose type the code relies on.
import type { Shape } from "../../store/shape.ts";

const SAID = { at: 0, text: "" };
const RUN = { at: 0, command: "", edits: 0, checks: [{ runner: "", targets: [""], filters: [""] }] } satisfies Shape;

export const FIX_SHAPE = { at: 0, command: "", line: "", files: [""], commands: [""] } satisfies Shape;

export const RECORD_SHAPE: Shape = {
  id: "",
  host: "",
  worktree: "",
  "branch?": "",
  "head?": "",
  "process?": { pid: 0 },
  "transcript?": "",
  cursors: { "*": { offset: 0, mark: "", memo: {} } },
  place: { "origin?": "", "cwd?": "", "branch?": "" },
  startedAt: 0,
  updatedAt: 0,
  "sortsAt?": 0,
  days: { "*": [0] },
  "follows?": { id: "", goal: "" },
  requests: [{ ...SAID, edits: 0, "about?": "", "answer?": "", "claims?": [""] }],
  corrections: [{ at: 0, action: "", "said?": "" }],
  files: [{ at: 0, path: "", edit: 0 }],
  edits: 0,
  toolCalls: 0,
  commits: [{ at: 0, subject: "" }],
  todos: [SAID],
  steps: [SAID],
  "question?": "",
  decisions: [SAID],
  instructions: [{ title: "", quote: "" }],
  "turn?": { edits: 0, "words?": "", "action?": "", "edited?": "", "stopped?": "" },
  "userCommand?": { command: "" },
  passes: [RUN],
  failures: [{ ...RUN, line: "", tried: [""], "place?": "", "folder?": "" }],
  fixes: [FIX_SHAPE],
  remarks: [{ ...SAID, kind: "" }],
  closed: [""],
};
