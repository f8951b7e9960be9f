const MB = 1024 * 1024;

/** Sizes past which input is refused, or skipped and reported. */
export const LIMITS = {
  noteBytes: 2 * MB,
  /** Bullets, rows, headings and paragraphs in one file. */
  noteBlocks: 15_000,
  /** Of a note with more different words than this, the first are searchable. */
  noteWords: 40_000,
  noteFiles: 50_000,
  transcriptLineBytes: 8 * MB,
  /** Of more unread transcript than this, only the start and the end are read. */
  transcriptBacklogBytes: 64 * MB,
  stdinBytes: 16 * MB,
  archiveBytes: 100 * MB,
} as const;

export function megabytes(bytes: number): string {
  return `${Number((bytes / MB).toFixed(1))} MB`;
}
