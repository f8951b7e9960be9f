// Reads rows from an SQLite file, by its published format. Node 20 has no SQLite, and the builds that are not native
// load the whole file and miss its write-ahead log. Nothing is locked or written, so the file's owner never waits.
import { CarryoverError } from "../../store/errors.ts";
import { LIMITS } from "../../store/limits.ts";
import { compareText } from "../../text/strings.ts";
import { withPages, type Pages } from "./sqlite-pages.ts";

type Value = string | number | undefined;
export type Row = Record<string, Value>;

/** An entry of a tree: a row or an index's key, the page of the entries before it, or both. */
interface Cell {
  before?: number;
  rowId?: number;
  values?: () => Value[];
}

/** Below 0 for a cell that sorts before what is looked for, and above 0 for one after it. */
type Comparison = (cell: Cell) => number;

const PAGE_KINDS: Record<number, { isLeaf: boolean; isTable: boolean }> = {
  2: { isLeaf: false, isTable: false },
  5: { isLeaf: false, isTable: true },
  10: { isLeaf: true, isTable: false },
  13: { isLeaf: true, isTable: true },
};
const FILE_HEADER_BYTES = 100;
const DEEPEST = 20;
/** By a value's type, up to the first that has its length in it. */
const FIXED_LENGTHS = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0];
const CONSTANTS: Record<number, number> = { 8: 0, 9: 1 };
const COLUMN = /[(,]\s*[`"]?(\w+)[`"]?\s+(?:text|integer|real|blob|numeric)\b/gi;
const FIRST_INDEXED = /\(\s*[`"]?(\w+)/;

export class Database {
  private readonly schema: Value[][];

  constructor(private readonly pages: Pages) {
    this.schema = [...this.cellsOf(1)].map(valuesOf);
  }

  /** All of a table's rows, or those with one text in a column that an index starts with. */
  *rows(table: string, where?: [column: string, text: string]): Generator<Row> {
    const [root, sql] = this.find("table", table);
    const columns = [...sql.matchAll(COLUMN)].map(([, name]) => name);
    const cells = where ? this.lookUp(table, root, ...where) : this.cellsOf(root);
    for (const cell of cells) yield Object.fromEntries(valuesOf(cell).map((value, at) => [columns[at], value])) as Row;
  }

  private *lookUp(table: string, root: number, column: string, text: string): Generator<Cell> {
    const [index] = this.find("index", table, column);
    for (const key of this.cellsOf(index, (cell) => compareText(String(valuesOf(cell)[0]), text))) {
      const wanted = Number(valuesOf(key).at(-1));
      yield* this.cellsOf(root, ({ rowId = 0 }) => rowId - wanted);
    }
  }

  private find(kind: "table" | "index", table: string, column?: string): [root: number, sql: string] {
    const found = this.schema.find(
      ([type, , owner, , sql]) =>
        type === kind && owner === table && (!column || FIRST_INDEXED.exec(String(sql))?.[1] === column),
    );
    if (!found) throw new CarryoverError(`${this.pages.path} has no ${kind} for "${table}". Upgrade Carryover.`);
    return [Number(found[3]), String(found[4])];
  }

  private *cellsOf(number: number, order: Comparison = () => 0, above: number[] = []): Generator<Cell> {
    const page = this.pages.read(number);
    const start = number === 1 ? FILE_HEADER_BYTES : 0;
    const kind = PAGE_KINDS[page[start] ?? 0];
    if (!kind || above.length > DEEPEST || above.includes(number)) throw this.pages.damage();
    const pointers = start + (kind.isLeaf ? 8 : 12);
    for (let index = 0; index < page.readUInt16BE(start + 3); index++) {
      const cell = this.cellAt(page, page.readUInt16BE(pointers + 2 * index), kind.isLeaf, kind.isTable);
      const place = order(cell);
      if (place >= 0 && cell.before) yield* this.cellsOf(cell.before, order, [...above, number]);
      if (place === 0 && cell.values) yield cell;
      if (place > 0) return;
    }
    if (!kind.isLeaf) yield* this.cellsOf(page.readUInt32BE(start + 8), order, [...above, number]);
  }

  private cellAt(page: Buffer, offset: number, isLeaf: boolean, isTable: boolean): Cell {
    const before = isLeaf ? undefined : page.readUInt32BE(offset);
    const [first, next] = varintAt(page, offset + (isLeaf ? 0 : 4));
    if (isTable && !isLeaf) return { before, rowId: first };
    const [rowId, start] = isTable ? varintAt(page, next) : [undefined, next];
    return { before, rowId, values: () => recordIn(this.payloadAt(page.subarray(start), first, isTable)) };
  }

  /** What does not fit in its page goes on in a chain of others. Past the limit it is cut. */
  private payloadAt(bytes: Buffer, size: number, isTable: boolean): Buffer {
    const { usable } = this.pages;
    const share = (part: number): number => Math.floor(((usable - 12) * part) / 255) - 23;
    const most = isTable ? usable - 35 : share(64);
    if (size <= most) return bytes.subarray(0, size);
    const fitted = share(32) + ((size - share(32)) % (usable - 4));
    const local = fitted <= most ? fitted : share(32);
    const payload = Buffer.allocUnsafe(Math.min(size, LIMITS.transcriptLineBytes));
    for (let filled = bytes.copy(payload, 0, 0, local), next = bytes.readUInt32BE(local); filled < payload.length;) {
      const page = this.pages.read(next);
      filled += page.copy(payload, filled, 4, usable);
      next = page.readUInt32BE(0);
    }
    return payload;
  }
}

/** Nothing if there is no such file, or it is still empty. */
export function withDatabase<T>(path: string, work: (database: Database) => T): T | undefined {
  return withPages(path, (pages) => work(new Database(pages)));
}

function valuesOf({ values }: Cell): Value[] {
  return values?.() ?? [];
}

/** A header with the type of each value, and then the values. */
function recordIn(payload: Buffer): Value[] {
  const values: Value[] = [];
  const [headerEnd, first] = varintAt(payload, 0);
  for (let at = first, start = headerEnd; at < Math.min(headerEnd, payload.length);) {
    const [type, next] = varintAt(payload, at);
    const end = start + (FIXED_LENGTHS[type] ?? Math.floor((type - 12) / 2));
    values.push(end <= payload.length ? valueOf(type, payload.subarray(start, end)) : undefined);
    [at, start] = [next, end];
  }
  return values;
}

/** Of text and whole numbers only. */
function valueOf(type: number, bytes: Buffer): Value {
  if (type > 12 && type % 2 === 1) return bytes.toString();
  if (type === 6) return Number(bytes.readBigInt64BE());
  return type >= 1 && type <= 5 ? bytes.readIntBE(0, bytes.length) : CONSTANTS[type];
}

function varintAt(bytes: Buffer, start: number): [value: number, next: number] {
  let value = 0;
  for (let at = start; at < start + 8; at++) {
    const byte = bytes[at] ?? 0;
    value = value * 128 + (byte % 128);
    if (byte < 128) return [value, at + 1];
  }
  return [value * 256 + (bytes[start + 8] ?? 0), start + 9];
}
