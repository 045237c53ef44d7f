// The screen that is shown, with its values. The address follows it, so every state has a link, and
// Back and Reload work. Whatever is discarded can be brought back.
import { useLayoutEffect, useReducer } from 'preact/hooks';
import { addressOf, blankPlace, changed, guarded, parse, pathOf, wholeAddressOf } from './address';
import type { Place, Privacy, Values } from './address';
import { forgetKept, store, stored, storeKept } from './kept';
import { openingFragment } from './parcel';

export interface Discard {
  /** What happened, as "The throws were cleared." */
  news: string;
  before: Place;
  after: string;
}

/** A saved copy of the page may have what its address, from a tab long closed, only names. */
function firstPlace() {
  const named = parse(location.hash);
  if (!openingFragment) return named;
  const saved = parse(openingFragment);
  const isLacking = named.missing.length > 0 && pathOf(named) === pathOf(saved);
  return !location.hash || isLacking ? saved : named;
}

let place = firstPlace();
let privacy: Privacy | undefined;
let discards: Discard[] = [];
let lastsReload = true;
/** It rises when the whole state is swapped, so that the screen forgets everything else too. */
let visit = 0;
/** From a change of address until the frame has found its screen. */
let isArriving = true;
/** Whether the screen's values came from a link, and not from the visitor. */
let isLinked = false;
const listeners = new Set<() => void>();
const asLeft = new Map<string, string>();
/** Each screen as a link last set it. While it is still so, it holds no work. */
const asLinked = new Map<string, string>();

function announce() {
  for (const listener of listeners) listener();
}

/** The screen as it stands, even while the address bar lags. */
export const currentFragment = () => addressOf(place);

/** The same with its private values, for its own maker. */
export const wholeFragment = () => wholeAddressOf(place);

export const linkTo = (fragment: string) => new URL(fragment, location.href).href;

/** Browsers ration changes of address, by throwing or by ignoring them; then it tries again. */
function writeAddress(tries = 15) {
  const link = linkTo(currentFragment());
  try {
    history.replaceState(null, '', link);
  } catch {
    // Handled below, with the silent refusals.
  }
  if (location.href !== link && tries > 0) setTimeout(() => writeAddress(tries - 1), 2000);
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

function arriveAt(fragment: string) {
  place = parse(fragment);
  isArriving = true;
  announce();
}

addEventListener('hashchange', () => arriveAt(location.hash));

/** Follows a link without putting it in the address first, since it may hold private values. */
export function openFragment(fragment: string) {
  history.pushState(null, '', location.href);
  visit += 1;
  arriveAt(fragment);
}

/** A link takes the place of whatever its screen held. */
function noteArrival() {
  const [path, address] = [pathOf(place), addressOf(place)];
  const left = hrefAsLeft(place.part, place.screen);
  isLinked = address !== left && address !== path;
  if (address === left) return;
  const before = parse(left);
  const losesAny = [...before.values].some(([name, value]) => place.values.get(name) !== value);
  if (losesAny && left !== asLinked.get(path)) {
    const news = 'The link replaced your work on this screen.';
    discards = [...discards, { news, before, after: address }];
  }
  // A link that only adds to the visitor's work leaves it their work.
  if (losesAny || left === path || left === asLinked.get(path)) asLinked.set(path, address);
}

/**
 * Records which screen is shown, since the address may name none. Whatever an address holds that
 * is private to that screen leaves it, and so is not passed on.
 */
export function settlePlace(part: string, screen: string, itsPrivacy?: Privacy) {
  if (!isArriving) return;
  isArriving = false;
  privacy = itsPrivacy;
  place = guarded({ ...place, part, screen }, privacy);
  noteArrival();
  remember();
  writeAddress();
}

export const href = (part: string, screen: string, values: Values = {}) =>
  addressOf(guarded(changed(blankPlace(part, screen), values)));

/** For someone else: it holds just those values, however long. */
export const fragmentFor = (part: string, screen: string, values: Values) =>
  addressOf(changed(blankPlace(part, screen), values));

/** A link to a screen as the visitor left it. */
export function hrefAsLeft(part: string, screen: string) {
  const path = pathOf({ part, screen });
  return asLeft.get(path) ?? stored(path) ?? path;
}

/** The same, with those changes. */
export const hrefWith = (part: string, screen: string, changes: Values) =>
  addressOf(changed(parse(hrefAsLeft(part, screen)), changes));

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

/** Clears the screen, but for the values of those names. */
export function startAfresh(setting: readonly string[]) {
  const work = [...place.values.keys()].filter((name) => !setting.includes(name));
  const isAll = work.length === place.values.size;
  visit += 1;
  isLinked = false;
  discarding(isAll ? 'Everything on this screen was cleared.' : 'Your work was cleared.', () => {
    if (isAll) forgetKept(pathOf(place));
    setLinked(Object.fromEntries(work.map((name) => [name, undefined])));
  });
}

const lastDiscard = () => discards.filter(({ before }) => pathOf(before) === pathOf(place)).at(-1);

export function bringBack() {
  const last = lastDiscard();
  if (!last) return;
  discards = discards.filter((other) => other !== last);
  visit += 1;
  if (addressOf(place) === last.after) moveTo(last.before);
  else discarding('What you did since was set aside.', () => moveTo(last.before));
}

export function usePlace() {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    const listener = () => redraw(undefined);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
  return { ...place, visit, lastsReload, isLinked, discarded: lastDiscard() };
}
