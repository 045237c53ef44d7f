// Whatever could be read in two ways is asked about, and each answer can be seen and undone.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { dropList, flip, pickColumn, picks } from './draws';
import { checkScreen, drop, open, pageTest, press, scratchFile, see, settled } from './harness';

const everyone = async (page: Page) => (await picks(page)).sort();

async function order(page: Page, name: string, content: string | Uint8Array, column?: string) {
  await open(page, '#/draw/make?goal=order&list=');
  await dropList(page, name, content);
  if (column) await pickColumn(page, column);
  await flip(page);
}

/** Makes a change, and lets the throws stand. */
async function changing(page: Page, change: Promise<unknown>) {
  await change;
  await press(page, 'Use the same throws');
}

pageTest('a row that may be no entry is left out or kept, as one answers', async (page) => {
  await order(page, 'list.csv', 'Name,Fee\nAsha,2\nBo,3\nCai,1\nTotal,6\n', 'Name');
  assert.deepEqual(await picks(page), []);
  await checkScreen(page, 'doubt-list', { linked: false });
  await press(page, /^Leave/);
  assert.deepEqual(await everyone(page), ['Asha', 'Bo', 'Cai']);

  await changing(page, page.getByLabel('Line 5', { exact: true }).check());
  await page.locator('.doubt button').last().click();
  assert.deepEqual(await everyone(page), ['Asha', 'Bo', 'Cai', 'Total']);
  await checkScreen(page, 'doubt-list-as-written', { linked: false });
  await changing(page, page.getByLabel('Take it as it is written').click());
  assert.deepEqual(await picks(page), []);
});

pageTest('"as it is written" does not answer for a later edit', async (page) => {
  await open(page, '#/draw/make?count=1');
  await page.getByLabel('The entries').fill('Asha\nBo\nTBD');
  await settled(page);
  await page.locator('.doubt button').last().click();
  await see(page, 'Read 3 entries');
  await page.getByLabel('The entries').fill('Asha\nBo\nTBD\nTotal');
  await page.locator('.doubt').waitFor();
});

pageTest("a workbook's hidden row is asked about", async (page) => {
  await open(page, '#/draw/make?count=1&list=');
  await dropList(page, 'club.xlsx', readFileSync('../../tests/text/workbooks/club.xlsx'));
  await page.getByLabel('Which table').selectOption({ index: 1 });
  await pickColumn(page, 'Name');
  await page.getByLabel('Line 8', { exact: true }).uncheck();
  await press(page, 'Keep to the visible rows');
  await see(page, 'Read 3 entries');
  await page.getByLabel('Leave out hidden rows').click();
  await page.locator('.doubt').waitFor();
});

pageTest('a table with no header loses no entrant, and a title is no column', async (page) => {
  for (const title of ['', 'Spring raffle\n']) {
    await order(page, 'list.csv', `${title}Asha,Red\nBo,Blue\nCai,Red\n`);
    assert.equal(await page.getByLabel('Entries', { exact: true }).count(), 0);
    if (title) await checkScreen(page, 'doubt-header', { linked: false });
    await press(page, 'It is an entry');
    await changing(page, pickColumn(page, '1'));
    assert.deepEqual(await everyone(page), ['Asha', 'Bo', 'Cai']);
  }
  await order(page, 'list.csv', 'Spring raffle\nName,House\nBo,Blue\nCai,Red\n');
  const columns = page.getByLabel('Entries', { exact: true }).locator('option');
  assert.deepEqual(await columns.allInnerTexts(), ['Pick one', 'Name', 'House']);
});

pageTest(
  'an encoding is picked by how the file reads in it, and is for that file alone',
  async (page) => {
    await order(page, 'names.txt', Buffer.from('c0edede00ac1eef0e8f10ac2e5f0e0', 'hex'));
    assert.deepEqual(await picks(page), []);
    await checkScreen(page, 'doubt-encoding', { linked: false });
    await changing(page, press(page, 'Cyrillic: Анна Борис Вера'));
    assert.equal(await page.getByLabel('Encoding').inputValue(), 'windows-1251');
    await page.getByText('Leave some out').click();
    await changing(page, page.getByLabel('Leave out these entries').fill('Анна'));
    assert.deepEqual(await everyone(page), ['Борис', 'Вера']);
  },
);

pageTest('every other screen asks for the encoding of a file too', async (page) => {
  const western = (text: string) => Buffer.from(text, 'latin1');
  for (const [screen, text, shown] of [
    ['game/solve', '£1 £5 £25 £10', 'The first player wins by £11'],
    ['draw/check', '# café\nchoose: 1 of 2\nT -> 1\nH -> 2\n', 'Exactly fair.'],
    ['weigh/check', 'names: Zoë Bo Cy\nZoë v Bo\n', 'Valid'],
    ['weigh/mark', 'names: Zoë Bo Cy\nZoë v Bo\n', 'valid, fewest'],
  ] as const) {
    await open(page, `#/${screen}`);
    await page.locator('input[type=file]').setInputFiles(scratchFile('mine.txt', western(text)));
    await page.locator('.doubt').waitFor();
    await checkScreen(page, `doubt-${screen.replace('/', '-')}`, { linked: false });
    await press(page, /^Western European/);
    await see(page, shown);
    assert.equal(await page.getByLabel('Encoding').inputValue(), 'windows-1252');
  }
});

pageTest("a game's file is read as one answers", async (page) => {
  await open(page, '#/game/solve');
  await drop(page, 'Or drop in a file', 'judge.txt', '4\n6 9 2 3\n');
  await checkScreen(page, 'doubt-game', { linked: false });
  await press(page, /count/);
  await see(page, 'The first player wins by 4');
  await page.getByLabel('Layout').selectOption('');
  await page.locator('.doubt').waitFor();
});
