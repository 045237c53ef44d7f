// Where a draw's chance comes from, and the part of a request that carries it.
import { whole, type Drawn, type Replies } from '../../engine';

export const sources = ['flips', 'rolls', 'system', 'seed'] as const;

export type Source = (typeof sources)[number];

export interface Chance {
  source: Source;
  /** The sides of the die, as typed. */
  die: string;
}

export const isByHand = (source: string) => source === 'flips' || source === 'rolls';

/** The device's throws are its bytes, in hexadecimal. */
export function throwsRequest({ source, die }: Chance, throws: string) {
  if (source === 'system') return { bytes: throws };
  if (source === 'rolls') return { rolls: whole(throws), die: whole(die) };
  return source === 'flips' ? { flips: whole(throws) } : { seed: whole(throws) };
}

/** A command, with all that it needs to give one and the same result again. */
export interface Order {
  verb: { [Name in keyof Replies]: Replies[Name] extends Drawn ? Name : never }[keyof Replies];
  request: object;
}
