// What the weigh commands give, and the page's words for results.
import type { Reply } from '../engine';

export type Side = 'left' | 'right';
export type ScaleKind = 'balance' | 'yes-no' | 'digital';

/** left, balance or right; yes or no; or a reading. */
export type Result = string;

/** Puzzle options, under the names that the command line gives them. */
export type Puzzle = Record<string, string>;

const words: Record<Result, [name: string, happening: string] | undefined> = {
  left: ['left down', 'the left pan goes down'],
  balance: ['balance', 'the pans balance'],
  right: ['right down', 'the right pan goes down'],
  yes: ['yes', 'the test says yes'],
  no: ['no', 'the test says no'],
};

export const resultName = (result: Result) => words[result]?.[0] ?? `reads ${result}`;
export const happening = (result: Result) => words[result]?.[1] ?? `the scale reads ${result}`;

export interface Suspects {
  count: string;
  /** Empty if they are too many. */
  names: string[];
}

export interface Outcome {
  result: Result;
  suspects: Suspects;
}

export interface TableCoin {
  name: string;
  known: 'suspect' | 'cleared' | 'fake' | 'heavy' | 'light';
}

export interface Board {
  description: string;
  scale: ScaleKind;
  bagSize: number;
  capacity: number | null;
  /** What the puzzle calls a use of its scale, and a thing that is still possible. */
  step: 'weighing' | 'test';
  noun: 'suspect' | 'case';
  suspects: Suspects;
  /** Null if they are too many to tap, so that pans are typed. */
  coins: TableCoin[] | null;
}

export interface Placement {
  coin: number;
  side: Side;
  /** More than 1 for a bag. */
  times: number;
}

export interface Loaded extends Record<Side, string> {
  placements: Placement[];
}

export interface Turn extends DrawnWeighing {
  result: Result;
  load: Loaded;
  split: Outcome[];
}

export interface Played {
  board: Board;
  allowed: number;
  turns: Turn[];
  answer?: string;
  /** Cases that a lost game cannot tell apart, and their fakes. */
  defeat?: { rivals: string[]; coins: number[] };
  /** A weighing that still wins. */
  hint?: Loaded;
  /** After this turn, counted from 1, the game could no longer be won. */
  misstep?: { turn: number; cases: string; left: number; needs: number };
}

export interface Built {
  strategy: string;
  tree: TreeNode;
  /** The branch in hand and those that still need a weighing, each as "left.balance". */
  at: string;
  open: string[];
  board: Board;
  load: Loaded | null;
}

export interface DrawnPan {
  coins: { name: string; marked: boolean; times: number }[];
  more: string;
  size: string;
}

export interface DrawnWeighing extends Record<Side, DrawnPan> {
  scale: ScaleKind;
  text: string;
  result?: Result;
}

export interface Opening {
  size: number;
  scale: DrawnWeighing;
  split: (Outcome & { needs: number })[];
  weighings: number;
}

export interface Openings {
  cases: number;
  fewest: number;
  /** How many cases 0, 1, 2... weighings can tell apart. */
  reach: number[];
  openings: Opening[];
}

export interface Thirds {
  fewest: number;
  thirds: string[];
  halves: string[];
  reach: string[];
}

export interface Address {
  coin: number;
  results: Result[];
  scales: DrawnWeighing[];
}

/** One with neither an answer nor a weighing is not finished. */
export interface TreeNode {
  suspects: Suspects;
  answer?: string;
  weighing?: string;
  branches?: { result: Result; node: TreeNode | null }[];
}

export interface Solved extends Reply<{
  status: 'optimal' | 'impossible' | 'bounded';
  weighings: number | null;
  bound_checked: boolean;
}> {
  tree: TreeNode | null;
}

export interface Checked extends Reply<{ valid: boolean | null }> {
  cases: string[];
  scales: DrawnWeighing[];
}
