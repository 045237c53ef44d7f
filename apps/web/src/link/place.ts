// The screen that is shown, with its values. The address follows it, so every state has a link, and
// Back and Reload work. Whatever is discarded can be brought back.
import { useLayoutEffect, useReducer } from 'preact/hooks';
import { addressOf, blankPlace, changed, guarded, parse, pathOf } from './address';
import type { Place, Privacy, Values } from './address';
import { forgetKept, store, stored, storeKept } from './kept';

interface Discard {
  /** What happened, as "The throws were cleared." */
  news: string;
  before: Place;
  after: string;
}

let place = parse(location.hash);
let privacy: Privacy | undefined;
let discards: Discard[] = [];
let lastsReload = true;
/** It rises when the whole state is swapped, so that the screen forgets everything else too. */
let visit = 0;
const listeners = new Set<() => void>();
const asLeft = new Map<string, string>();

function announce() {
  for (const listener of listeners) listener();
}

/** The whole address of the screen as it stands, even while the address bar lags. */
export const currentLink = () => linkTo(addressOf(place));

export const linkTo = (fragment: string) => new URL(fragment, location.href).href;

/** Browsers ration changes of address, by throwing or by ignoring them; then it tries again. */
function writeAddress(tries = 15) {
  try {
    history.replaceState(null, '', currentLink());
  } catch {
    // Handled below, with the silent refusals.
  }
  if (location.href !== currentLink() && tries > 0) setTimeout(() => writeAddress(tries - 1), 2000);
}

function remember() {
  const [path, address] = [pathOf(place), addressOf(place)];
  if (asLeft.get(path) === address) return;
  asLeft.set(path, address);
  const present = [...place.tickets].filter(([name]) => !place.missing.includes(name));
  const values = present.map(([name, ticket]) => [ticket, place.values.get(name) ?? ''] as const);
  lastsReload = storeKept(path, new Map(values));
  store(path, address === path ? undefined : address);
}

function moveTo(next: Place) {
  place = guarded(next, privacy);
  remember();
  writeAddress();
  announce();
}

addEventListener('hashchange', () => {
  place = parse(location.hash);
  discards = [];
  announce();
});

/**
 * Records which screen is shown, since the address may name none. Whatever an address holds that
 * is private to that screen leaves it, and so is not passed on.
 */
export function settlePlace(part: string, screen: string, itsPrivacy?: Privacy) {
  const { tickets } = place;
  privacy = itsPrivacy;
  place = guarded({ ...place, part, screen }, privacy);
  remember();
  if (place.tickets.size !== tickets.size) writeAddress();
}

export const href = (part: string, screen: string, values: Values = {}) =>
  addressOf(guarded(changed(blankPlace(part, screen), values)));

/** A link to a screen as the visitor left it. */
export function hrefAsLeft(part: string, screen: string) {
  const path = pathOf({ part, screen });
  return asLeft.get(path) ?? stored(path) ?? path;
}

/** Changes values of the current screen. Undefined removes one. */
export const setLinked = (changes: Values) => moveTo(changed(place, changes));

/** Runs a change that throws work away, and offers to bring that work back. */
export function discarding(news: string, change: () => void) {
  const before = place;
  change();
  const after = addressOf(place);
  if (after !== addressOf(before)) discards = [...discards, { news, before, after }];
  announce();
}

export function startAfresh() {
  visit += 1;
  discarding('Everything on this screen was cleared.', () => {
    forgetKept(pathOf(place));
    moveTo(blankPlace(place.part, place.screen));
  });
}

export function bringBack() {
  const last = discards.at(-1);
  if (!last) return;
  discards = discards.slice(0, -1);
  visit += 1;
  if (addressOf(place) === last.after) moveTo(last.before);
  else discarding('What you did since was set aside.', () => moveTo(last.before));
}

export function dismissDiscards() {
  discards = [];
  announce();
}

export function usePlace() {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    const listener = () => redraw(undefined);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
  return { ...place, visit, lastsReload, discarded: discards.at(-1)?.news };
}
