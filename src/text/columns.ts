import stringWidth from "string-width";

/** A line for each row. A column is as wide on a terminal as its widest cell, unless `widths` fixes it. */
export function columns(rows: string[][], { widths = [] as (number | undefined)[], gap = "  " } = {}): string[] {
  const widest = (at: number): number => rows.reduce((most, row) => Math.max(most, stringWidth(row[at] ?? "")), 0);
  const fitted = (rows[0] ?? []).slice(0, -1).map((_cell, at) => widths[at] ?? widest(at));
  const padded = (cell: string, width = 0): string => cell + " ".repeat(Math.max(0, width - stringWidth(cell)));
  return rows.map((row) => row.map((cell, at) => (at < row.length - 1 ? padded(cell, fitted[at]) : cell)).join(gap));
}
