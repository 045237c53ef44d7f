// The page as a whole: its size, its ways around, and every screen as it opens.
import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import {
  checkScreen,
  everyScreen,
  open,
  pageTest,
  pageUrl,
  press,
  see,
  settled,
  test,
} from './harness';

test('the page is under 3 MB', () => {
  assert.ok(statSync(pageUrl).size < 3_000_000);
});

for (const part of ['weigh', 'game', 'draw']) {
  pageTest(`every screen of ${part} opens, and is accessible`, async (page) => {
    const faults: unknown[] = [];
    for (const link of await everyScreen(page, part)) {
      await open(page, link);
      const name = link.slice(2).replace('/', '-');
      await checkScreen(page, name, { linked: false }).catch((fault: unknown) =>
        faults.push(fault),
      );
    }
    assert.equal(faults.join('\n'), '');
  });
}

pageTest('moving on, and coming back, keeps the place and the focus', async (page) => {
  await open(page, '#/weigh/nine?weighed=1-3+v+4-6');
  await page.getByRole('link', { name: 'Next One weighing' }).click();
  await settled(page);
  assert.equal(await page.locator(':focus').textContent(), 'Could one weighing do?');
  assert.equal(await page.title(), 'Could one weighing do? · coinwise');
  await page.goBack();
  await see(page, '1 weighing left');
  await page.getByRole('link', { name: /^Game/ }).click();
  await page.getByRole('link', { name: /^Weigh/ }).click();
  await see(page, '1 weighing left');
  await page.getByRole('link', { name: 'Start afresh' }).click();
  await see(page, '2 weighings left');
});

pageTest('a damaged link gives a working screen', async (page) => {
  await open(page, '#/nowhere/at-all?%E0%A4%A');
  await see(page, 'Find it in 2 weighings.');
  await open(page, '#/weigh/nine?placed=L1.L1.R99.x&pan=up');
  await see(page, '1 against 0.');
  await open(page, '#/weigh/nine?weighed=1+v+77');
  await see(page, 'There is no coin 77');
  await press(page, 'Undo');
  await see(page, '2 weighings left');
});

pageTest('the theme and motion follow the visitor', async (page) => {
  const style = (selector: string, property: string) =>
    page
      .locator(selector)
      .evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property);
  await open(page, '');
  const light = await style('html', 'background-color');
  await page.emulateMedia({ colorScheme: 'dark' });
  assert.notEqual(await style('html', 'background-color'), light);
  await press(page, 'Switch light and dark');
  assert.equal(await style('html', 'background-color'), light);

  assert.equal(await style('.beam', 'transition-duration'), '0s');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  assert.notEqual(await style('.beam', 'transition-duration'), '0s');
});

pageTest('a static host is asked for the one file and nothing more', async (page) => {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url ?? '');
    response.setHeader('Content-Type', 'text/html').end(readFileSync(pageUrl));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const tab = await page.context().browser()?.newPage();
  try {
    assert.ok(tab);
    await tab.goto(
      `http://127.0.0.1:${(server.address() as AddressInfo).port}/#/weigh/solve?coins=27`,
    );
    await see(tab, '3 weighings are enough');
    assert.deepEqual(asked, ['/']);
    await press(tab, 'Share');
    await see(tab, 'a link to it would not work for others');
  } finally {
    await tab?.close();
    server.close();
  }
});

// Timing belongs to the machine, so this is reported, not asserted.
pageTest('the first lesson starts', async (page) => {
  await page.goto(pageUrl.href, { waitUntil: 'commit' });
  await page.getByText('2 weighings left').waitFor({ state: 'attached' });
  const ready = await page.evaluate(
    () => performance.getEntriesByName('first reply')[0]?.startTime,
  );
  assert.ok(ready);
  console.log(`${statSync(pageUrl).size} bytes; first reply after ${Math.round(ready)} ms`);
});
