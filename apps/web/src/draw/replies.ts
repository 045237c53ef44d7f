// What the draw commands answer.
import type { Block, Reply } from '../engine';

/** Rows of numbers, the top one first. */
export type BoardRows = number[][];

/** What happens after HHHH when the last three flips are all alike. */
export type Reading = 'fair' | 'improved' | 'misread';

/** The flips that find the case, or that settle a fork within it. */
export interface Step {
  flips: string;
  /** How many of them came over a restart. */
  carried: number;
  taken: number[];
  restarts: boolean;
  case?: string;
  fork?: { flips: number; between: number[] };
}

export interface Followed {
  board: BoardRows;
  steps: Step[];
  used: number;
  chosen?: number[];
  waiting?: Step;
}

export interface Try {
  flips: string;
  case: string;
  taken: number[];
  restarts: boolean;
}

export interface Chance {
  outcome: string[];
  probability: string;
}

/** Every try of the pairs procedure, and the checker's verdict. Chances are fractions. */
export interface Survey {
  board: BoardRows;
  text: string;
  tries: Try[];
  answer: {
    fair: boolean;
    outcomes: string;
    expected: string;
    optimum: string;
    first_try: string;
    probabilities: Chance[];
    most?: Chance;
    least?: Chance;
  };
}

export interface Cost extends Reply<{
  outcomes: string;
  expected: number | null;
  fingerprint: string;
}> {
  outcomes: string;
}

/** A list as it is read. Where the request settles on no table or column, likely ones are shown. */
export interface ListPreview {
  /** Of a workbook, the hidden ones too. */
  sheets: string[];
  /** `sheet` and `table` are the options that pick each; `top` is its header or first row. */
  tables: {
    sheet: string;
    table: number | null;
    line: number;
    top: string[];
    shown: boolean;
    headed: boolean;
  }[];
  /** What a column of the shown table may be called, and those that the entries came from. */
  names: string[];
  columns: string[];
  /** The first 200, the last 10, and those that are in doubt or skipped, up to 500 in all. */
  rows: {
    line: number;
    cells: string[];
    /** The list is refused while a row is doubtful. An entry too may have a doubt. */
    role: 'title' | 'header' | 'entry' | 'doubtful' | 'skipped' | 'left-out';
    doubt: string;
  }[];
  row_count: number;
  entry_count: number;
  /** The value of that option which leaves out the doubtful rows as well. */
  skip_lines: string;
}

export interface Picks {
  chosen?: string[];
  groups?: string[][];
  pairs?: [giver: string, receiver: string][];
  reserves?: unknown[];
  draws?: unknown[];
}

export interface Drawn extends Reply<Picks & { needs_more?: number; used: number }> {
  ordered: boolean;
  lines: string;
  /** These come once the draw is decided. */
  working?: Block[];
  replaceable?: boolean;
  /** What the browser's generator gave, in hexadecimal. */
  bytes?: string;
}

export interface Verified extends Reply<{
  valid: boolean | null;
  left_to_compare?: string[];
  fingerprint?: string;
  fingerprint_matched?: boolean | null;
  seed?: string | null;
  die?: number | null;
  beacon?: { time: string; url: string };
  public_seed?: string;
}> {
  is_announcement: boolean;
  is_match: boolean;
}
