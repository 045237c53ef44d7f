// The lesson's words for the pairs procedure. What is taken, and when, comes from the library.
import type { Step } from '../engine';
import { inWords } from '../ui';

/** `name` is what the library calls the case. */
export const cases = [
  { name: '1111', opening: 'No head in three', rule: 'Settle all four pairs.' },
  {
    name: '211',
    opening: 'One head in three',
    rule: 'Name a pair to leave out. Of the other three, take the first, second or third whole, as the head was your first, second or third flip. Settle the other two.',
  },
  {
    name: '9-21',
    opening: 'Two heads in four',
    rule: 'Take 9. Name a pair and take it whole. Of the other three, settle the first, second or third, as the first tail was your first, second or third flip.',
  },
  {
    name: '9-111',
    opening: 'Three heads in four',
    rule: 'Take 9. Settle the three pairs that match the heads: pair 1 for flip 1, and so on.',
  },
  {
    name: '22',
    opening: 'Four heads',
    rule: 'Flip three more, and start over if they are all alike. Otherwise take whole each pair that matches one of those heads, and pair 4 too if there was only one.',
  },
];

export const pairNames = ['TT', 'TH', 'HT', 'HH'];

export const listed = (numbers: number[]) => inWords(numbers.map(String));

export const namesAPair = (step: Step | undefined) => step?.fork?.flips === 2;

/** What the next flip is for. */
export function instruction({ flips, fork, ...step }: Step): string {
  if (!fork) {
    if (flips.length === 3) return 'Two or three heads call for a fourth flip.';
    const toGo = ['three times', 'twice more', 'once more'][flips.length] ?? '';
    return `Flip ${toGo}, and count the heads.`;
  }
  const [tails, heads] = fork.between.map(String);
  if (tails && heads) return `Settle a pair: tails takes ${tails}, and heads takes ${heads}.`;
  if (fork.flips > 2)
    return 'The last three flips pick two whole pairs, unless they are all alike.';
  return `Flip ${flips ? 'once more' : 'twice'} to name a pair to ${step.case === '211' ? 'leave out' : 'take whole'}.`;
}

/** What a finished step did. */
export function account(step: Step): string {
  if (step.restarts) return 'All three alike: start over.';
  const take = step.taken.length > 0 ? `Take ${listed(step.taken)}.` : '';
  if (!step.fork) return `${cases.find(({ name }) => name === step.case)?.opening ?? ''}. ${take}`;
  if (!namesAPair(step)) return take;
  const pair = pairNames.indexOf(step.flips) + 1;
  return step.case === '211'
    ? `Leave out pair ${pair}. ${take}`
    : `That names pair ${pair}. ${take}`;
}
