// What every screen must satisfy, in whatever state a test has brought it to.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type axe from 'axe-core';
import type { Page } from 'playwright-core';
import { open, patience, settled } from './visit';

const axeSource = readFileSync(
  createRequire(import.meta.url).resolve('axe-core/axe.min.js'),
  'utf8',
);

const phone = { width: 360, height: 740 };

/** Contrast is most of axe's work, and is the same for all text with the same colours and size. */
const looksChecked = new Set<string>();

/** All of axe's rules, or contrast alone. Either way, contrast only for text of a new look. */
async function axeFindings(page: Page, isWhole: boolean): Promise<string[]> {
  const looks = await page.evaluate(() => {
    const samples = new Map<string, Element>();
    for (const element of (document.querySelector('dialog') ?? document.body).querySelectorAll(
      '*',
    )) {
      const hasText = [...element.childNodes].some(
        (node) => node instanceof Text && node.data.trim(),
      );
      if (!(hasText || element.matches('input, textarea, select')) || !element.checkVisibility())
        continue;
      const { color, fontSize, fontWeight } = getComputedStyle(element);
      const look = [color, fontSize, fontWeight, element.closest('[aria-disabled=true]')?.tagName];
      for (let under: Element | null = element; under; under = under.parentElement) {
        const { backgroundColor, backgroundImage, opacity } = getComputedStyle(under);
        const layer = [backgroundColor, backgroundImage, opacity].join();
        if (layer !== 'rgba(0, 0, 0, 0),none,1') look.push(layer);
      }
      if (!samples.has(look.join())) samples.set(look.join(), element);
    }
    Object.assign(window, { samples });
    return [...samples.keys()];
  });
  const fresh = looks.filter((look) => !looksChecked.has(look));
  for (const look of fresh) looksChecked.add(look);
  if (!isWhole && fresh.length === 0) return [];
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeSource);
  return page.evaluate(
    async (asked) => {
      const given = window as unknown as { axe: typeof axe; samples: Map<string, Element> };
      const options: axe.RunOptions = {
        resultTypes: ['violations'],
        iframes: false,
        preload: false,
      };
      const rules = { 'target-size': { enabled: true }, 'color-contrast': { enabled: false } };
      const texts = asked.fresh.flatMap((look) => given.samples.get(look) ?? []);
      const results = [];
      if (asked.isWhole) results.push(await given.axe.run({ ...options, rules }));
      if (texts.length > 0)
        results.push(await given.axe.run(texts, { ...options, runOnly: 'color-contrast' }));
      return results
        .flatMap(({ violations }) => violations)
        .flatMap(({ id, nodes }) =>
          nodes.slice(0, 3).map((node) => `${id}: ${node.html}\n${node.failureSummary ?? ''}`),
        );
    },
    { fresh, isWhole },
  );
}

/** What makes the page or a dialog scroll sideways, with text of that size. */
const overflow = (page: Page, fontSize = '') =>
  page.evaluate((size) => {
    const root = document.documentElement;
    root.style.fontSize = size;
    const box = document.querySelector('dialog') ?? root;
    const edge = box.getBoundingClientRect().right;
    if (box.scrollWidth <= box.clientWidth) return [];
    const wide = [...box.querySelectorAll('body *:not(.scroller *, nav span)')].filter(
      (one) =>
        one.getBoundingClientRect().left +
          Math.max(one.scrollWidth, one.getBoundingClientRect().width) >
        edge,
    );
    const inmost = wide.filter((one) => !wide.some((other) => other.parentElement === one));
    return [
      `${box.scrollWidth} px`,
      ...inmost.slice(0, 4).map((one) => one.outerHTML.slice(0, 120)),
    ];
  }, fontSize);

/** The words that a box too narrow for them has cut in two. */
const brokenWords = (page: Page) =>
  page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    const broken = new Set<string>();
    for (let text = texts.nextNode(); text instanceof Text; text = texts.nextNode()) {
      range.selectNode(text);
      // Words for a screen reader alone are in a box one pixel wide.
      if (range.getClientRects().length < 2 || text.parentElement?.clientWidth === 1) continue;
      for (const { 0: word, index } of text.data.matchAll(/(?<!\S)[a-z]{2,9}(?=[.,:]?(\s|$))/gi)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const lines = new Set([...range.getClientRects()].map(({ top }) => top));
        if (lines.size > 1) broken.add(`"${word}" is cut in "${text.data.slice(0, 40)}"`);
      }
    }
    return [...broken];
  });

/** What invites a click but takes no keys, and any option that is spelt as on the command line. */
const slips = (page: Page) =>
  page.evaluate(() => {
    const control = 'a[href], button, input, select, textarea, summary, label, [tabindex]';
    const mouseOnly = [...document.querySelectorAll('body *')].filter(
      (one) => getComputedStyle(one).cursor === 'pointer' && !one.closest(control),
    );
    const flags = document.body.innerText.match(/(?<![\w-])--[a-z][a-z-]+/g) ?? [];
    return [...mouseOnly.map((one) => one.outerHTML.slice(0, 120)), ...flags];
  });

/** The words on the screen and in its fields, with every fold opened, and no passing notice. */
const contents = (page: Page) =>
  page.locator('main').evaluate((main) => ({
    text: [...main.querySelectorAll('.toast')].reduce(
      (text, toast) => text.replace(toast.textContent, ''),
      main.textContent,
    ),
    fields: [...main.querySelectorAll<HTMLInputElement>('input, textarea, select')].map((field) =>
      ['checkbox', 'radio'].includes(field.type) ? field.checked : field.value,
    ),
  }));

/** One tab of another profile follows every link, in turn, since a load costs more than a check. */
let stranger = Promise.resolve<Page | undefined>(undefined);

function seenByStranger(page: Page) {
  const turn = stranger.then(async (known) => {
    const tab = known ?? (await page.context().browser()?.newPage({ reducedMotion: 'reduce' }));
    assert.ok(tab);
    tab.setDefaultTimeout(patience);
    // By way of another screen, so that nothing is left of the last link.
    await open(tab, '#/draw/gift');
    await open(tab, new URL(page.url()).hash);
    return { tab, seen: await contents(tab) };
  });
  stranger = turn.then(
    ({ tab }) => tab,
    () => undefined,
  );
  return turn.then(({ seen }) => seen);
}

async function shoot(page: Page, name: string) {
  if (!process.env.SHOTS) return;
  const fullPage = (await page.locator('dialog').count()) === 0;
  await page.screenshot({ path: join(process.env.SHOTS, `${name}.png`), fullPage });
}

/**
 * Checks a dark phone, with usual and with double text, and a light desktop. Then it opens the link
 * elsewhere to see that it restores the screen. With SHOTS set to a folder, it saves screenshots.
 */
export async function checkScreen(page: Page, name: string, { linked = true } = {}) {
  await settled(page);
  const faults: string[] = [];
  const note = (view: string, found: string[]) =>
    faults.push(...found.map((one) => `${view}: ${one}`));

  await page.setViewportSize(phone);
  await page.emulateMedia({ colorScheme: 'dark' });
  note('double text', [...(await overflow(page, '200%')), ...(await brokenWords(page))]);
  await shoot(page, `${name}-large`);
  note('phone', [...(await overflow(page)), ...(await axeFindings(page, true))]);
  await shoot(page, `${name}-phone`);

  await page.setViewportSize({ width: 1280, height: 800 });
  await page.emulateMedia({ colorScheme: 'light' });
  note('desktop', [...(await overflow(page)), ...(await axeFindings(page, false))]);
  note('desktop', await slips(page));
  await shoot(page, `${name}-desktop`);
  if (faults.length > 0) assert.fail(`${name}:\n${faults.join('\n')}`);

  if (linked) {
    assert.deepEqual(await seenByStranger(page), await contents(page), `the link to ${name}`);
  }
}
