// What does not belong in a link. Each value has a ticket of its own and never changes, so an old
// address can find its value gone, but never find another in its place.

/** In the address; in the tab's sessionStorage, which lasts a reload; or never stored at all. */
export type Keeping = 'link' | 'tab' | 'memory';

/** It starts with m if its value must never be stored. */
export type Ticket = string;

export function keepingOf(ticket: Ticket | undefined): Keeping {
  if (ticket === undefined) return 'link';
  return ticket.startsWith('m') ? 'memory' : 'tab';
}

/** Of a screen's values above this length only the latest few are kept, since each may be huge. */
const long = 10_000;
const mostLongValues = 3;

const held = new Map<string, string>();

/** Storage may be full or forbidden. Everything then still works until the next reload. */
function withStorage<Value>(work: (storage: Storage) => Value): Value | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}

export const stored = (key: string) => withStorage((storage) => storage.getItem(key)) ?? undefined;

/** Gives whether it worked. */
export const store = (key: string, value: string | undefined) =>
  withStorage((storage) => {
    storage.removeItem(key);
    if (value !== undefined) storage.setItem(key, value);
    return true;
  }) ?? false;

const storedKeys = (path: string) =>
  (withStorage(Object.keys) ?? []).filter((key) => key.startsWith(`${path} `));

const heldOf = (path: string) => [...held].filter(([key]) => key.startsWith(`${path} `));

export function keep(path: string, value: string, isSecret: boolean): Ticket {
  const start = `${path} ${isSecret ? 'm' : 't'}`;
  const random = crypto
    .getRandomValues(new Uint32Array(2))
    .reduce((a, b) => a + b.toString(36), '');
  const [key = start + random] =
    heldOf(path).find((pair) => pair[0].startsWith(start) && pair[1] === value) ?? [];
  held.delete(key);
  held.set(key, value);
  const longOnes = heldOf(path).filter(([, other]) => other.length > long);
  for (const [old] of longOnes.slice(0, -mostLongValues)) held.delete(old);
  return key.slice(path.length + 1);
}

export const fetchKept = (path: string, ticket: Ticket) =>
  held.get(`${path} ${ticket}`) ?? stored(`${path} ${ticket}`);

/** Makes these the only values of that screen in storage. Gives whether all that may be there is. */
export function storeKept(path: string, values: Map<Ticket, string>): boolean {
  for (const key of storedKeys(path)) {
    if (!values.has(key.slice(path.length + 1))) store(key, undefined);
  }
  const present = storedKeys(path);
  let isWhole = true;
  for (const [ticket, value] of values) {
    const key = `${path} ${ticket}`;
    held.set(key, value);
    if (keepingOf(ticket) === 'tab' && !present.includes(key))
      isWhole = store(key, value) && isWhole;
  }
  return isWhole;
}

export function forgetKept(path: string) {
  for (const [key] of heldOf(path)) held.delete(key);
}
