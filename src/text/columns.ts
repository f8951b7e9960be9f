import stringWidth from "string-width";

/** string-width takes a third as long to load as a whole `list` takes, so printable ASCII does without it. */
const widthOf = (text: string): number => (/^[ -~]*$/.test(text) ? text.length : stringWidth(text));

/** A line for each row. A column is as wide on a terminal as its widest cell, unless `widths` fixes it. */
export function columns(rows: string[][], { widths = [] as (number | undefined)[], gap = "  " } = {}): string[] {
  const widest = (at: number): number => rows.reduce((most, row) => Math.max(most, widthOf(row[at] ?? "")), 0);
  const fitted = (rows[0] ?? []).slice(0, -1).map((_cell, at) => widths[at] ?? widest(at));
  const padded = (cell: string, width = 0): string => cell + " ".repeat(Math.max(0, width - widthOf(cell)));
  return rows.map((row) => row.map((cell, at) => (at < row.length - 1 ? padded(cell, fitted[at]) : cell)).join(gap));
}
