// The main path of each part in Firefox, whose WebAssembly, storage and addresses are its own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { launch, type Page } from 'puppeteer-core';
import { flips, linesOf } from './draws';
import { findBrowser, pageUrl, scratchFile } from './harness';

const see = (page: Page, text: string) =>
  page.waitForFunction((wanted) => document.body.innerText.includes(wanted), {}, text);

const press = (page: Page, name: string) =>
  page
    .locator(`::-p-xpath(//button[normalize-space()="${name}" and not(@aria-disabled="true")])`)
    .click();

const open = (page: Page, fragment: string) =>
  page.evaluate((address) => void (location.hash = address), fragment);

async function drop(page: Page, path: string) {
  await (await page.waitForSelector('input[type=file]'))?.uploadFile(path);
}

async function picks(page: Page) {
  await page.waitForSelector('.current:not(.stale) .draw-names');
  return page.$$eval('.draw-names li', (items) => items.map((item) => item.textContent));
}

void test('Firefox', async (suite) => {
  const executablePath = findBrowser('FIREFOX', 'firefox-esr', 'firefox');
  const browser = await launch({ browser: 'firefox', executablePath, timeout: 120_000 });
  suite.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  const faults: unknown[] = [];
  page.on('pageerror', (fault) => faults.push(fault));
  await page.goto(pageUrl.href);

  await suite.test('plays and solves a weighing puzzle', async () => {
    for (const left of ['2 weighings left', '1 weighing left']) {
      await see(page, left);
      await press(page, 'Hint');
      await press(page, 'Weigh');
    }
    await see(page, 'Found: coin');
    await open(page, '#/weigh/solve?coins=12&direction=unknown');
    await see(page, '3 weighings are enough');
  });

  await suite.test('solves a game', async () => {
    await open(page, '#/game/solve?coins=1+5+25+10');
    await see(page, 'The first player wins by 11');
  });

  await suite.test('announces and runs a raffle', async () => {
    await open(page, '#/draw/make?from=numbers&of=6&count=1&source=rolls');
    await press(page, 'Announce it');
    await see(page, 'Make it known');
    await press(page, '4');
    assert.deepEqual(await picks(page), ['4']);
  });

  await suite.test('reads a workbook', async () => {
    await open(page, '#/draw/make?goal=order');
    const book = new URL('../../../tests/text/workbooks/club.ods', import.meta.url);
    await drop(page, fileURLToPath(book));
    await see(page, 'Which table');
  });

  await suite.test('keeps a list that is too long for its addresses', async () => {
    const names = Array.from({ length: 16_000 }, (_, i) => `中文的名字很长很长${i}`);
    const file = scratchFile('names.txt', names.join('\n'));
    await open(page, `#/draw/make?count=1&list=&throws=${flips}`);
    await drop(page, file);
    await press(page, 'Use the same throws');
    const winner = linesOf(['draw', 'choose', '1', '--list', file, '--flips', flips]);
    assert.deepEqual(await picks(page), winner);
    await page.reload();
    assert.deepEqual(await picks(page), winner);
  });

  assert.deepEqual(faults, []);
});
