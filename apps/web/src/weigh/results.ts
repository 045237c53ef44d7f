// The page's words for the results of a weighing.
import type { OptionName } from '../engine';

/** left, balance or right; yes or no; or a reading. */
export type Result = string;

/** Puzzle options, under the names that the command line gives them. */
export type Puzzle = Partial<Record<OptionName<'lesson.load'> & OptionName<'weigh.solve'>, string>>;

const words: Record<Result, [name: string, happening: string] | undefined> = {
  left: ['left down', 'the left pan goes down'],
  balance: ['balance', 'the pans balance'],
  right: ['right down', 'the right pan goes down'],
  yes: ['yes', 'the test says yes'],
  no: ['no', 'the test says no'],
};

export const resultName = (result: Result) => words[result]?.[0] ?? `reads ${result}`;
export const happening = (result: Result) => words[result]?.[1] ?? `the scale reads ${result}`;
