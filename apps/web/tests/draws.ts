// What the tests of real draws share.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { drop, native, settled } from './harness';

export const flips = 'HTTHHTHTTTHHTHTHHHTTHTHHTTTHTHHTHTTHHTHT';

export async function picks(page: Page) {
  await settled(page);
  return page.locator('.draw-names li').allTextContents();
}

export const linesOf = (args: string[]) => native(args).stdout.trim().split('\n');

export const dropList = (page: Page, name: string, content: string | Uint8Array) =>
  drop(page, 'Or drop in a list', name, content);

export async function pickColumn(page: Page, name: string) {
  await page.getByLabel('Entries', { exact: true }).selectOption(name);
  await settled(page);
}

export async function flip(page: Page) {
  await page.getByLabel('The flips').fill(flips);
  await settled(page);
}

/** A file that a release saved. */
export const sample = (name: string) =>
  readFileSync(new URL(`../../../tests/samples/${name}`, import.meta.url), 'utf8');

export const linkOf = (screen: string, values: Record<string, string>) =>
  `#/draw/${screen}?${new URLSearchParams(values).toString()}`;
