/** A file, by its name in the remote's folder. */
export interface SyncedFile {
  /** Nothing for the user scope. */
  project?: string;
  name: string;
}

export interface MovedFile extends SyncedFile {
  /** Such as `note` or `conversation`. */
  kind: string;
  deleted: boolean;
}

export interface Report {
  sent: MovedFile[];
  received: MovedFile[];
  /** `kept` is where the version that lost is. */
  conflicts: (SyncedFile & { kept: string })[];
  skipped: (SyncedFile & { reason: string })[];
}
