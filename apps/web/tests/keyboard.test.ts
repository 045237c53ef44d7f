// Tab reaches every control of every screen. Each shows that it has the focus, and answers to its key.
import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { dropList, flips, pickColumn } from './draws';
import { everyScreen, open, pageTest, press, see, settled } from './harness';

/** The browser works the first four by arrows. A slice acts on the key itself, so is tried apart. */
const passedOver = 'select, [type=radio], [type=datetime-local], .scroller, .game-slice';

/** Opens every fold. Then, until it is ended, it notes what each key does and keeps it from acting. */
const watching = (page: Page, region: string) =>
  page.evaluateHandle(
    ({ passed, within }) => {
      const scope = document.querySelector('dialog') ?? document.querySelector(within) ?? document;
      for (const fold of scope.querySelectorAll('details')) fold.open = true;
      const kinds = 'a, button, input, select, textarea, summary, [role=button], [tabindex="0"]';
      // Tab stops once in a group of radio buttons, and passes over coins that cannot be taken.
      const skipped = `:disabled, [aria-disabled=true][tabindex="-1"],
      fieldset:has(:checked) [type=radio]:not(:checked),
      fieldset:not(:has(:checked)) label:not(:first-child) [type=radio]`;
      const controls = [...scope.querySelectorAll<HTMLElement>(kinds)].filter(
        (one) => !one.matches(skipped) && one.checkVisibility({ visibilityProperty: true }),
      );
      const faults = new Map(controls.map((one) => [one, 'is not reached']));
      const ending = new AbortController();
      const listening = { capture: true, signal: ending.signal };

      addEventListener(
        'keyup',
        ({ key, target }) => {
          const one = target as HTMLElement;
          if (key !== 'Tab' || faults.get(one) !== 'is not reached') return;
          // An unseen input lies over what shows its focus.
          const isRinged = [one, one.parentElement, one.nextElementSibling].some((near) => {
            const style = near && getComputedStyle(near);
            return style && style.outlineStyle !== 'none' && style.opacity !== '0';
          });
          const isInView = [...one.getClientRects()].some(({ left, right, top, bottom }) => {
            const x = (Math.max(left, 0) + Math.min(right, innerWidth)) / 2;
            const y = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
            return one.contains(document.elementFromPoint(x, y));
          });
          const [cut, otherCut] = [one, one.nextElementSibling ?? one.previousElementSibling].map(
            (slice) => slice?.querySelector('.game-cut'),
          );
          const isSliceMarked =
            cut && otherCut && getComputedStyle(cut).stroke !== getComputedStyle(otherCut).stroke;
          if (!isRinged && !isSliceMarked) faults.set(one, 'shows no focus');
          else if (!isInView) faults.set(one, 'is out of sight');
          else if (one.matches(passed)) faults.delete(one);
          else faults.set(one, 'ignores Enter and Space');
        },
        listening,
      );
      for (const type of ['click', 'beforeinput']) {
        addEventListener(
          type,
          (event) => {
            event.preventDefault();
            event.stopPropagation();
            const one = event.target as HTMLElement;
            if (faults.get(one)?.startsWith('ignores')) faults.delete(one);
          },
          listening,
        );
      }
      controls[0]?.focus();
      return { controls, faults, ending };
    },
    { passed: passedOver, within: region },
  );

const typed = { Tab: '\t', Enter: '\r', Space: ' ', Digit1: '1' };

/** All at once, since a frame after each key would take most of the time. */
async function pressAll(page: Page, codes: (keyof typeof typed)[]) {
  const session = await page.context().newCDPSession(page);
  const events = codes.flatMap((code) => {
    const text = typed[code];
    const key = { code, key: text < ' ' ? code : text, windowsVirtualKeyCode: text.charCodeAt(0) };
    return [{ ...key, type: 'keyDown', text } as const, { ...key, type: 'keyUp' } as const];
  });
  await Promise.all(events.map((event) => session.send('Input.dispatchKeyEvent', event)));
  await session.detach();
}

async function faultsOfKeys(page: Page, within = 'main') {
  await settled(page);
  const watch = await watching(page, within);
  const keys = await watch.evaluate(
    ({ controls }, passed) =>
      controls.flatMap((one): (keyof typeof typed)[] => {
        // The parts of a date each take a Tab.
        if (one.matches('[type=datetime-local]')) return Array<'Tab'>(7).fill('Tab');
        if (one.matches(passed)) return ['Tab'];
        if (one.matches('a, button, summary')) return ['Tab', 'Enter'];
        return ['Tab', one.matches('[type=checkbox], [type=file]') ? 'Space' : 'Digit1'];
      }),
    passedOver,
  );
  assert.ok(keys.length > 0);
  await page.keyboard.press('Shift+Tab');
  await pressAll(page, keys);
  return watch.evaluate(({ faults, ending }) => {
    ending.abort();
    return [...faults].map(
      ([one, fault]) => `${location.hash.slice(0, 50)}: ${one.outerHTML.slice(0, 100)} ${fault}`,
    );
  });
}

const tree = 'strategy=coins:+5%0A1+v+2';

/** What a screen shows only once it is used. */
const inUse = {
  weigh: [
    'solve?coins=&weights=1+2+3',
    'play?coins=&weights=1+2+3&placed=L1.L2.R3',
    'play?coins=&weights=1+2+3&claim=2+1+3&weighed=1+2+v+3',
    'play?coins=4&scale=digital&bag-size=4',
    'play?coins=1000000&scale=yes-no&lies=1&weighed=250001-750000',
    `build?coins=5&${tree}&name=Ann&tried=yes`,
    `mark?links=${encodeURIComponent(`Ann: #/weigh/build?${tree}`)}`,
    'sheet?level=own&problems=9&apart=yes',
  ],
  game: ['match?coins=1+2+/+3+4'],
  draw: [
    `make?goal=winners&throws=${flips}`,
    'make?goal=teams&source=beacon',
    'make?goal=santa&list=Asha%0ABo%0ACai&source=system&throws=00112233',
    'make?goal=passphrase&count=1&source=rolls&throws=123456',
  ],
};

for (const [part, links] of Object.entries(inUse)) {
  pageTest(`every control of ${part} is reached, seen and worked by keys`, async (page) => {
    const faults: string[] = [];
    for (const link of [
      ...(await everyScreen(page, part)),
      ...links.map((one) => `#/${part}/${one}`),
    ]) {
      await open(page, link);
      faults.push(...(await faultsOfKeys(page)));
    }
    assert.deepEqual(faults, []);
  });
}

pageTest('a pizza, lunches, an announced draw and the dialogs are worked by keys', async (page) => {
  await open(page, '#/game/pizza');
  await page.locator('.game-slice').first().press('Enter');
  await page.locator('.game-slice.taken').first().waitFor();

  await open(page, '#/draw/make?goal=teams&split=size&count=2&source=rolls&list=');
  await dropList(page, 'staff.csv', 'Name,Team\nAsha,a\nBo,a\nCai,b\nDee,b\n');
  await pickColumn(page, 'Name');
  const faults = await faultsOfKeys(page, 'body');
  await press(page, 'Announce it');
  await page.getByLabel('The rolls').fill('1');
  await see(page, 'Share the result');
  faults.push(...(await faultsOfKeys(page)));
  for (const name of ['Share', 'Open']) {
    await page.getByRole('button', { name, exact: true }).press('Enter');
    faults.push(...(await faultsOfKeys(page)));
    await page.keyboard.press('Escape');
    await settled(page);
    assert.equal(await page.locator(':focus').textContent(), name);
  }
  assert.deepEqual(faults, []);
});
