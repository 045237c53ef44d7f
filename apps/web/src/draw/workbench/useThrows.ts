import { discarding, setLinked, settlerOf, usePlace } from '../../link';

/** The link's values that hold replacements of absent winners. */
export const replacementValues = ['absent', 'replaced'];

export const cleared = (names: string[]) =>
  Object.fromEntries(names.map((name) => [name, undefined]));

/** The link has this value while the throws under that name are older than the draw. */
export const staleName = (name: string) => `stale-${name}`;

/** The throws under that name. Replacements follow from them, and so go when they change. */
export function useThrows(name: string) {
  const { values } = usePlace();
  const set = (throws: string) => {
    const apply = () =>
      setLinked({
        [name]: throws || undefined,
        ...cleared([staleName(name), ...replacementValues]),
      });
    if (replacementValues.some((other) => values.get(other))) {
      discarding('The replacements were set aside.', apply);
    } else apply();
  };
  const text = values.get(name) ?? '';
  return { text, isStale: text !== '' && values.has(staleName(name)), set };
}

export type Throws = ReturnType<typeof useThrows>;

/** The answer to a doubt about throws or a seed writes them out afresh. */
export const throwsSettler = (set: (throws: string) => void) =>
  settlerOf(['flips', 'rolls', 'seed'], ({ flips, rolls, seed }) =>
    set(flips ?? rolls ?? seed ?? ''),
  );
