// The other scales, the famous puzzles, and what a teacher and a class do.
import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import {
  checkScreen,
  copied,
  drop,
  native,
  open,
  pageTest,
  press,
  printed,
  saved,
  savedAt,
  scratchFile,
  see,
  settled,
  sharing,
} from './harness';

const coin = (page: Page, number: number) => page.getByRole('button', { name: `Coin ${number},` });

async function play(page: Page, title: string) {
  await open(page, '#/weigh/famous');
  await page.getByRole('link', { name: title }).click();
  await see(page, /\d+ (weighing|test)s? left/);
}

pageTest('each famous puzzle of a few weighings is won by its hints', async (page) => {
  await open(page, '#/weigh/famous');
  for (const title of await page.locator('.weigh-gallery h2').allInnerTexts()) {
    await play(page, title);
    await see(page, `${title}.`);
    const turns = parseInt(await page.locator('.weigh-controls .muted').innerText());
    for (let made = 0; made < turns && turns < 5; made++) {
      await press(page, 'Hint');
      await press(page, 'Weigh');
    }
    if (turns < 5) await see(page, /Found: |Proved: /);
  }
});

pageTest('Ulam’s million is won by its hints after a question of one’s own', async (page) => {
  await play(page, 'Ulam’s million');
  await see(page, '25 tests left');
  await open(page, '#/weigh/play?coins=1000000&scale=yes-no&lies=1&weighed=250001-750000');
  await see(page, '24 tests left');
  for (let made = 1; made < 25 && !(await page.getByText('Found: ').count()); made++) {
    await press(page, 'Hint');
    await press(page, 'Test');
    if (made === 4) await checkScreen(page, 'weigh-ulam');
  }
  await see(page, 'Found: ');
  await checkScreen(page, 'weigh-ulam-won', { linked: false });

  await open(page, '#/weigh/solve?coins=1000000000&fakes=3&case=7+8+999999999');
  await see(page, 'It answers: 7+ 8+ 999999999+');
});

pageTest('past the searches there is a rule, or else the bound alone', async (page) => {
  await open(page, '#/weigh/solve?coins=1000000000&fakes=7');
  await see(page, 'it takes at least 125 weighings');
  await checkScreen(page, 'weigh-solve-bound-alone');
  await open(page, '#/weigh/solve?coins=1000000&fakes=2&direction=unknown&goal=direction');
  await see(page, '1-200000 v 800001-1000000');
  await checkScreen(page, 'weigh-solve-parts');
});

pageTest('known weights are solved, and weighed on unequal pans', async (page) => {
  await open(page, '#/weigh/solve');
  await page.getByLabel('Or coins of known weights').fill('1 2 3 5');
  await see(page, '4 weighings are enough, and fewer cannot do.');
  await checkScreen(page, 'weigh-solve-weights');
  await page.setViewportSize({ width: 360, height: 740 });
  const hidden = await page.getByRole('group', { name: 'Decision tree' }).evaluate((tree) => {
    document.documentElement.style.fontSize = '200%';
    const edge = tree.getBoundingClientRect().right;
    return [...tree.querySelectorAll('.weigh-node, .weigh-leaf')].filter(
      (one) => one.getBoundingClientRect().right > edge + 1,
    ).length;
  });
  assert.equal(hidden, 0, 'with double text on a phone, the whole tree is in view');
  await page.getByRole('link', { name: 'Prove the labels' }).click();
  await see(page, 'So coin 6 weighs 6');
  await checkScreen(page, 'weigh-solve-claim');

  await open(page, '#/weigh/play?coins=&weights=1+2+3&placed=L1.L2');
  await see(page, 'Each pan needs a coin.');
  await coin(page, 3).press('ArrowRight');
  await press(page, 'Weigh');
  await see(page, 'The left pan goes down.');
  await checkScreen(page, 'weigh-play-weights');

  await open(page, '#/weigh/play?coins=&weights=1+2+3&claim=2+1+3&weighed=1+2+v+3');
  await page.getByRole('button', { name: 'Coin 1, left pan, weighs 2' }).waitFor();
  await checkScreen(page, 'weigh-play-claim');
});

pageTest('two fakes among a billion are found by the hints, and by the guide', async (page) => {
  await play(page, 'Two among a billion');
  await see(page, '38 weighings left');
  for (let made = 0; made < 38 && !(await page.getByText('Found: ').count()); made++) {
    await press(page, 'Hint');
    await press(page, 'Weigh');
    if (made === 2) await checkScreen(page, 'weigh-billion');
  }
  await see(page, 'Found: ');

  await open(page, '#/weigh/solve?coins=1000000000&fakes=2&case=7+999999999');
  await see(page, 'It answers: 7+ 999999999+');
  await see(page, 'the Play tab with “Hint”');
  await checkScreen(page, 'weigh-solve-billion');
});

pageTest('coins are counted out of bags, and put in a tester', async (page) => {
  await play(page, 'Ten bags');
  await press(page, /^Bag 1,/);
  for (let bag = 2; bag <= 10; bag++) {
    await page.getByLabel(`Coins from bag ${bag}`, { exact: true }).fill(String(bag));
  }
  await press(page, 'Weigh');
  const reading = await page.locator('.display').textContent();
  await see(page, `Found: bag ${Number(reading)} is heavy.`);
  await checkScreen(page, 'weigh-bags-won');

  await open(page, '#/weigh/play?coins=8&scale=yes-no');
  for (const number of [1, 2, 3, 4, 5]) await coin(page, number).click();
  await press(page, 'Test');
  await see(page, 'The test says yes. That leaves 5 suspects.');
  await checkScreen(page, 'weigh-tester');
});

pageTest('a thousand bottles are tested by ranges', async (page) => {
  await play(page, 'The poisoned bottle');
  await page.getByLabel('Coins on the scale').fill('1-1001');
  await see(page, 'There is no coin 1001');
  await page.getByLabel('Coins on the scale').fill('1-400, 500');
  await press(page, 'Test');
  await see(page, 'The test says no. That leaves 599 suspects.');
});

pageTest('a pupil builds a tree and hands it in, and a class is marked', async (page) => {
  const put = async (left: number[], right: number[]) => {
    for (const number of left) await coin(page, number).press('ArrowLeft');
    for (const number of right) await coin(page, number).press('ArrowRight');
    await press(page, 'Put it in the tree');
  };
  await open(page, '#/weigh/build?coins=5');
  await put([1], [2]);
  await see(page, 'If the pans balance');
  await press(page, 'Try to defeat it');
  await see(page, 'whether coin 3 is heavy or coin 4 is heavy');
  await page.getByLabel('Your name').fill('Pupil A');
  await checkScreen(page, 'weigh-build-defeated');
  const unfinished = page.url();
  await put([3], [4]);
  await see(page, 'Valid: it always finds the answer, in at most 2 weighings.');
  const file = await saved(page, 'Save it as a file');
  assert.equal(native(['weigh', 'check', '-'], file).status, 0);

  await press(page, /^1 v 2/);
  await press(page, 'Cut off');
  await see(page, '1 branch to go');
  await press(page, 'Bring it back');
  await see(page, 'Every branch ends in an answer.');
  const finished = page.url();

  await open(page, '#/weigh/mark');
  await page
    .getByLabel('Drop or choose their files')
    .setInputFiles([scratchFile('b.txt', file), scratchFile('c.txt', 'coins: 5\nno idea')]);
  await page.getByLabel('Their links').fill(`${unfinished}\nsorry\nPupil D: ${finished}`);
  await see(page, 'no whole link or code with a strategy in line 2');
  await page.reload();
  assert.deepEqual(await marks(page), [
    'Pupil A: valid, fewest',
    'c.txt: unreadable',
    'Pupil A: not valid',
    'Pupil D: valid, fewest',
  ]);
  await checkScreen(page, 'weigh-marked', { linked: false });
});

pageTest('a problem sheet is the one that the command line saves', async (page) => {
  await open(page, '#/weigh/sheet?level=3&count=4&seed=5');
  const command = 'weigh sheet --level 3 --count 4 --seed 5 --save - --format html';
  assert.equal(await saved(page, 'Download'), native(command.split(' ')).stdout);
});

pageTest('a typed pan keeps its thousands marks', async (page) => {
  await open(page, '#/weigh/play?coins=3000&scale=yes-no');
  await page.getByLabel('Coins on the scale').fill('1-1,400');
  await press(page, 'Test');
  await see(page, 'That leaves 1,600 suspects.');
});

async function marks(page: Page) {
  await settled(page);
  const hasNames = (await page.getByRole('columnheader', { name: 'name' }).count()) > 0;
  const rows = (await page.locator('tbody tr').allInnerTexts()).map((row) => row.split('\t'));
  return rows.map(([first, second, third]) =>
    hasNames ? `${first || second}: ${third}` : `${first}: ${second}`,
  );
}

const handedIn = (screen: string, values: Record<string, string>) =>
  `file:///coinwise.html#/weigh/${screen}?${new URLSearchParams(values).toString()}`;

pageTest('Mark goes by the options in the links, and asks if they differ', async (page) => {
  const slow = 'coins: 3\n1 v 3\n1 v 2\n';
  const links = page.getByLabel('Their links');
  await open(page, '#/weigh/mark');
  await links.fill(handedIn('check', { strategy: '1 v 2', coins: '3', direction: 'unknown' }));
  assert.deepEqual(await marks(page), ['Line 1: not valid']);
  await links.fill(handedIn('build', { strategy: slow, within: '1' }));
  assert.deepEqual(await marks(page), ['Line 1: not valid']);

  const both = ['1', '2'].map((within) => handedIn('build', { strategy: slow, within }));
  await links.fill(both.join('\n'));
  assert.deepEqual(await marks(page), []);
  await checkScreen(page, 'weigh-mark-doubt', { linked: false });
  await press(page, 'Within: 1');
  assert.deepEqual(await marks(page), ['Line 1: not valid', 'Line 2: not valid']);
  await page.getByLabel('Within').fill('2');
  assert.match(String(await marks(page)), /^Line 1: valid.*Line 2: valid/);
});

pageTest("Mark loses no file, and takes no list's number for a name", async (page) => {
  const strategy = 'coins: 3\n1 v 2\n';
  await open(page, '#/weigh/mark');
  for (const name of ['Mary Ann.txt', 'Ann.txt']) {
    await drop(page, 'Drop or choose their files', name, strategy);
  }
  const link = handedIn('build', { strategy, name: 'Bo' });
  const lines = [`1. ${link}`, `- ${link}`, `[10:32] Cai: <${link}>`, `4) [Dee](${link})`];
  await page.getByLabel('Their links').fill(lines.join('\n'));
  assert.deepEqual(
    await marks(page),
    ['Mary Ann.txt', 'Ann.txt', 'Bo', 'Bo', 'Cai', 'Dee'].map((name) => `${name}: valid, fewest`),
  );
});

pageTest(
  'a puzzle is set, handed in, marked as it was set, and given back',
  async (teacher, visitor) => {
    await open(teacher, '#/weigh/build?coins=4&direction=lighter');
    await teacher.getByText('Set this puzzle for a class').click();
    await teacher.getByLabel('Within').fill('2');
    const puzzle = await sharing(teacher, 'Share the puzzle', savedAt, 'Save a copy of the page');

    const pupil = await visitor();
    const put = async (...weighings: [left: number, right: number][]) => {
      for (const [left, right] of weighings) {
        await coin(pupil, left).press('ArrowLeft');
        await coin(pupil, right).press('ArrowRight');
        await pupil.getByRole('button', { name: 'Put it in the tree' }).press('Enter');
        await settled(pupil);
      }
    };
    await pupil.goto(pathToFileURL(puzzle).href);
    await put([1, 2], [1, 2]);
    await see(pupil, 'No weighing is left.');
    await checkScreen(pupil, 'weigh-build-too-deep', { linked: false });
    await put([3, 4]);
    await see(pupil, 'Not valid. It takes 3 weighings, more than allowed');
    assert.ok(await pupil.getByRole('button', { name: 'Save it as a file' }).isDisabled());
    await pupil.getByLabel('Your name').fill('Zoë');
    const slow = await saved(pupil, 'Save it as a file');
    await pupil.getByRole('link', { name: 'Start afresh' }).click();
    await see(pupil, /4 coins.*lighter.*finish within 2 weighings/);
    await put([1, 2], [3, 4]);
    const mended = await saved(pupil, 'Save it as a file');
    await pupil.getByLabel('Your name').fill('Bo');
    const code = await sharing(pupil, 'Send it another way', copied, 'Copy the code');
    await pupil.getByText('Change the puzzle').click();
    await pupil.getByLabel('Coins', { exact: true }).fill('2');
    await put([1, 2]);
    await pupil.getByLabel('Your name').fill('Cai');
    const easier = await sharing(pupil, 'Send it another way', savedAt, 'Save a copy of the page');

    // On another day, the puzzle is known only from the file that was shared.
    await teacher.evaluate(() => sessionStorage.clear());
    await teacher.goto('about:blank');
    await open(teacher, '#/weigh/mark');
    await teacher
      .getByLabel('Drop or choose their files')
      .setInputFiles([scratchFile('z.txt', slow), easier, puzzle]);
    await see(teacher, '3 files');
    await teacher.getByLabel('Their links or codes').fill(code);
    assert.deepEqual(await marks(teacher), []);
    await press(teacher, 'Mark all for it');
    await see(teacher, 'Valid: 1 of 3');
    assert.deepEqual(await marks(teacher), [
      'Zoë: not valid',
      'Cai: not valid',
      'Bo: valid, fewest',
    ]);
    await drop(teacher, 'Drop or choose their files', 'z.txt', mended);
    await press(teacher, 'Replace the earlier');
    assert.deepEqual(await marks(teacher), [
      'Zoë: valid, fewest',
      'Cai: not valid',
      'Bo: valid, fewest',
    ]);
    assert.match(await saved(teacher, 'Download as CSV'), /^\ufeffname,file,mark.*\nZoë,/);
    assert.match(await printed(teacher, 'Print a slip for each'), /<td>Bo<\/td><td>Valid, in 2 w/);
    await teacher.getByText('Or send each a message').click();
    assert.match(await copied(teacher, 'Copy the mark for Cai'), /^Cai: Not valid.*another puzzle/);
    await checkScreen(teacher, 'weigh-given-back', { linked: false });
  },
);

pageTest('Mark their work adds the puzzle to the files, which may hold codes', async (page) => {
  await open(page, '#/weigh/build?coins=3&strategy=coins:+3%0A1+v+2');
  const code = await sharing(page, 'Share', copied, 'Copy the code');
  await open(page, '#/weigh/mark');
  await drop(page, 'Drop or choose their files', 'chat.txt', `Ann: ${code}\nBo: ${code}\nCy: ill`);
  await see(page, 'Each is marked for the puzzle that it states.');
  await see(page, 'in line 3 of chat.txt');
  await page.getByRole('link', { name: 'Build' }).click();
  await page.getByText('Set this puzzle for a class').click();
  await page.getByRole('link', { name: 'Mark their work' }).click();
  assert.deepEqual(await marks(page), ['Ann: valid, fewest', 'Bo: valid, fewest']);
  assert.equal(await page.getByText(/Bring it back|that it states/).count(), 0);
});

pageTest(
  'a sheet holds puzzles that are lists of cases, as the command line’s does',
  async (page) => {
    const cases = '# Is any fake?\nnone: it’s "sound"\n1+: 100% & more\n2+ 3+';
    await open(page, '#/weigh/sheet?level=own&coins=4');
    await page.getByText('More options').click();
    await page.getByLabel('Only these cases').fill(cases);
    await press(page, 'Add this problem');
    await press(page, 'Add this problem');
    await see(page, 'Only these cases: # Is any fake?, none');
    const lesson = `4 --cases "${scratchFile('cases.txt', cases)}"\n`.repeat(2);
    const expected = native('weigh sheet - --save - --format html'.split(' '), lesson);
    assert.match(expected.stdout, /3 listed cases/);
    await see(page, '3 listed cases');
    assert.equal(await saved(page, 'Download'), expected.stdout);
  },
);

pageTest('a teacher’s own problems make a sheet with a title, and a key apart', async (page) => {
  await open(page, '#/weigh/sheet?level=own&problems=12+--direction+unknown%0A27');
  await page.getByLabel('Title').fill('Year 8 <coins>');
  await page.getByLabel('Keep the key off the sheet').check();
  await page.getByLabel('Coins', { exact: true }).fill('100');
  await page.getByLabel('Plan every weighing').check();
  await press(page, 'Add this problem');
  await press(page, 'Remove problem 2');
  assert.deepEqual(await page.locator('.weigh-problems li').allInnerTexts(), [
    'Coins: 12; A fake is: unknown',
    'Coins: 100; Plan every weighing beforehand: yes',
  ]);
  const sheet = await saved(page, 'Download');
  assert.match(sheet, /<h1>Year 8 &lt;coins.*100 coins.*planned/s);
  assert.doesNotMatch(sheet, /5 weighings/);
  assert.doesNotMatch(await page.locator('main').innerText(), /5 weighings/);
  assert.match(await saved(page, 'Download the key'), /5 weighings are enough/);
  await checkScreen(page, 'weigh-sheet-own');
});
