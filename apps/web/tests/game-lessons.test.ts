// Each lesson of the Game part, played to its end.
import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { checkScreen, native, open, pageTest, press, see, settled } from './harness';

const take = (page: Page, position: number) =>
  press(page, new RegExp(`^(Coin|Slice) ${position},`));

const openPieces = (page: Page) => page.locator('[data-position][aria-disabled=false]');

async function followHints(page: Page) {
  while ((await openPieces(page).count()) > 0) {
    await press(page, 'Hint');
    await press(page, /, best$/);
  }
}

pageTest('a lost game is reviewed, and the mistake can be put right', async (page) => {
  await open(page, '#/game/row');
  await page.getByRole('button', { name: /^Coin 4,/ }).click({ force: true });
  await see(page, 'only an open end can be taken');

  await take(page, 6);
  await see(page, 'The computer takes coin 5, worth 25. Your turn.');

  await followHints(page);
  await see(page, /You lose by \d+/);
  await see(page, /Your move 1 gave away \d+/);
  await checkScreen(page, 'game-row-lost');

  await press(page, 'Retry move 1');
  await followHints(page);
  await see(page, 'You win by 24. It ends 40 to 16.');
  await see(page, 'No mistakes');
  await press(page, 'Undo');
  assert.equal(await openPieces(page).count(), 2);

  await press(page, 'Deal new coins');
  assert.match(page.url(), /row\?coins=(\d+\+){7}\d+$/);
});

pageTest(
  'a game can be played by keyboard alone, while the computer takes its time',
  async (page) => {
    await open(page, '#/game/row?coins=10+5+1+5');
    await openPieces(page).first().focus();
    await page.keyboard.press('Enter');
    await see(page, 'You take coin 1, worth 10.');
    await page.locator('[aria-disabled=false][data-position]:focus').waitFor();
    await page.keyboard.press('Space');
    await see(page, /You win by \d+/);
  },
  { reducedMotion: 'no-preference' },
);

pageTest('the colouring is revealed, and keeping to it wins', async (page) => {
  await open(page, '#/game/parity');
  await press(page, 'Reveal the colouring');
  await see(page, 'The odd places hold 26');
  await see(page, 'The even places hold 56');
  await press(page, 'Two odd coins');
  await see(page, 'On this row that wins by 30.');
  await take(page, 8);
  assert.match(await page.locator('[data-position="3"]').innerText(), /3\s+odd$/);
  await checkScreen(page, 'game-parity-revealed');
  for (let move = 0; move < 3; ++move) {
    await page.locator('.even[aria-disabled=false]').click();
    await settled(page);
  }
  await see(page, 'You win by 30.');
});

pageTest('the row where parity is not best is found and beaten', async (page) => {
  await open(page, '#/game/beyond');
  await press(page, 'Row A');
  await see(page, 'Not quite.');
  await press(page, 'Row B');
  await see(page, 'There best play wins by 9, and parity wins by 1.');
  await followHints(page);
  await see(page, 'You win by 9.');
  const lastColumn = await page.locator('.game-strategies td:last-child').allInnerTexts();
  assert.deepEqual(lastColumn.slice(2), ['wins by 5', 'wins by 13 best']);
  await checkScreen(page, 'game-beyond-answered');
});

pageTest('best play is explained for any short row', async (page) => {
  await open(page, '#/game/best');
  await followHints(page);
  await see(page, 'You win by 13.');
  await press(page, 'The other player');
  await see(page, 'a single coin worth -8');
  await checkScreen(page, 'game-best-answered');
  await page.getByLabel('Try it on any short row').fill('3 9 1 2');
  await see(page, 'the first player wins by 7');
  await page.getByLabel('Try it on any short row').fill('1,5');
  await press(page, 'Take commas as separators');
  await see(page, 'the first player wins by 4');
});

pageTest('an odd row may favour either seat', async (page) => {
  await open(page, '#/game/odd');
  await followHints(page);
  await see(page, 'You lose by 3.');
  await page.getByLabel('Second', { exact: true }).check();
  await settled(page);
  await followHints(page);
  await see(page, 'You win by 3.');
  await press(page, 'It depends on the coins');
  await see(page, 'loses by 3 on the first row above, and wins by 1 on the second');
});

pageTest('one more coin turns the game round', async (page) => {
  await open(page, '#/game/fifty');
  await press(page, 'Usually loses');
  const { stdout } = native(['game', 'odds', '50..51', '--games', '10000', '--json']);
  const { rows } = JSON.parse(stdout) as { rows: { coins: number; first_wins: string }[] };
  assert.equal(rows.length, 2);
  for (const { coins, first_wins } of rows) {
    await see(page, `With ${coins} coins the first player wins ${Number(first_wins) / 100}%`);
  }
  assert.equal(await page.locator('.game-bar').count(), 60);
  await checkScreen(page, 'game-fifty-answered');
  await page.getByLabel('Compare other lengths').press('ArrowLeft');
  await see(page, 'With 49 coins');
  const saving = page.waitForEvent('download');
  await press(page, 'Save the plot');
  assert.equal((await saving).suggestedFilename(), 'odds.svg');
});

pageTest('the pizza is shared, and the meanest one gives 4 of 9', async (page) => {
  await open(page, '#/game/pizza');
  await openPieces(page).nth(5).press('Enter');
  await see(page, /The computer takes slice [57]/);
  await page.getByRole('button', { name: /^Slice 2,/ }).dispatchEvent('click');
  await see(page, 'only a slice beside the gap');

  await followHints(page);
  await see(page, 'You win by 5.');

  await press(page, 'No, not on every pizza');
  await see(page, '4 of the 9 olives');
  await press(page, 'Serve the meanest pizza');
  await page.getByLabel('Show the share').check();
  await page.getByRole('button', { name: 'Slice 1, worth 0, 2/9' }).waitFor();
  await press(page, 'Hint');
  await press(page, /, best$/);
  await checkScreen(page, 'game-pizza-meanest');
  await followHints(page);
  await see(page, 'You lose by 1. It ends 4 to 5.');
  await see(page, 'nobody could have done better');
});
