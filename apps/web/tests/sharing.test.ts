// Whatever is shared opens in an empty profile, with the page at another path, and holds no more
// than its receiver should see.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { dropList, flips, pickColumn, picks } from './draws';
import {
  checkScreen,
  copied,
  countPrints,
  hosted,
  native,
  open,
  pageTest,
  pageUrl,
  press,
  printed,
} from './harness';
import { saved, savedAt, scratchFile, see, settled, sharing, website } from './harness';

async function openFile(page: Page, path: string) {
  await page.goto(pathToFileURL(path).href);
  await settled(page);
}

async function paste(page: Page, text: string) {
  await press(page, 'Open');
  await page.getByLabel('A code or a link').fill(text);
  await press(page, 'Open it');
}

pageTest(
  'from a file, a screen is shared as a copy of the page or a code',
  async (page, visitor) => {
    await open(page, '#/weigh/solve?coins=12&direction=unknown');
    await press(page, 'Share');
    assert.equal(await page.getByText('Copy the link').count(), 0);
    await checkScreen(page, 'share', { linked: false });
    const copy = await savedAt(page, 'Save a copy of the page');
    const code = await copied(page, 'Copy the code');
    assert.match(code, /^coinwise1:[\w-]{20,80}$/);

    const other = await visitor();
    await other.setViewportSize({ width: 360, height: 740 });
    await openFile(other, copy);
    const verdict = await other.getByText('3 weighings are enough').boundingBox();
    assert.ok(verdict && verdict.y < 600, 'on a phone the result comes before the form');
    assert.match(readFileSync(copy, 'utf8'), /SIL Open Font License/i);

    await other.getByLabel('Coins', { exact: true }).fill('13');
    const second = await sharing(other, 'Share', savedAt, 'Save a copy of the page');
    await paste(other, `Try this:\n> ${code.slice(0, 30)}\n> ${code.slice(30)}\nThanks`);
    assert.equal(await other.getByLabel('Coins', { exact: true }).inputValue(), '12');
    await openFile(other, second);
    await see(other, '4 weighings are enough');

    await press(other, 'Dismiss');
    await paste(other, `${code.slice(0, -3)}AAA`);
    await see(other, 'This code was cut short or changed');
    await checkScreen(other, 'open', { linked: false });
    await other.getByLabel('Or drop in a saved page').setInputFiles(copy);
    await see(other, '3 weighings are enough');
  },
);

pageTest('Open takes a saved strategy, announcement or receipt to its screen', async (page) => {
  const draw = 'draw choose 2 --of 9';
  const made = (command: string) => native(command.split(' ')).stdout;
  await open(page, '');
  for (const [text, shown] of [
    [`Name: Ann\n${made('weigh solve 9 --save - --format txt')}`, 'Valid: it always finds'],
    [made(`${draw} --die 6 --announce -`), 'Make it known'],
    [made(`${draw} --die 6 --rolls 42 --save - --format json`), 'The result follows'],
    [made('draw match --of 3 --flips H --save - --format json'), 'gives away every pair'],
    ['Asha\nBo', 'A list goes in Draw'],
  ] as const) {
    await press(page, 'Open');
    await page.getByLabel('Or drop in a saved page').setInputFiles(scratchFile('sent', text));
    await see(page, shown);
  }
  assert.doesNotMatch(page.url(), /receipt/);
  assert.doesNotMatch(await page.locator('main').innerText(), /gives to/);
});

pageTest('from a website, a screen is shared as a link', async (page, visitor) => {
  await hosted(page);
  await page.goto(`${website}#/weigh/one`);
  await press(page, 'No, never');
  assert.equal(
    await sharing(page, 'Share', copied, 'Copy the link'),
    `${website}#/weigh/one?answer=3`,
  );

  await page.goto(`${website}#/draw/make?goal=santa&list=Asha%0AZoë&source=system`);
  await press(page, 'Draw now');
  const link = await copied(page, 'Copy the link for Asha');
  assert.doesNotMatch(link, /Zo%C3%AB/);
  const giver = await visitor();
  await hosted(giver);
  await giver.goto(link);
  await press(giver, 'Show whom I give to');
  await see(giver, 'You give to Zoë');
  await checkScreen(giver, 'draw-gift', { linked: false });
  await giver.goto(link.slice(0, -12));
  await see(giver, 'This link is not whole.');
});

pageTest('a copy of the page holds nothing that was shown or printed', async (page, visitor) => {
  await open(page, `#/draw/make?count=1&list=`);
  await dropList(page, 'staff.csv', 'Name,Pay\nAsha,lavishly\nBo,meanly\n');
  await pickColumn(page, 'Name');
  await page.getByLabel('The flips').fill(flips);
  const winner = await picks(page);
  await printed(page, 'Print the receipt');
  const copy = await sharing(page, 'Share the result', savedAt, 'Save a copy of the page');
  assert.doesNotMatch(readFileSync(copy, 'utf8'), /lavishly|staff\.csv|<iframe/);

  const other = await visitor();
  await openFile(other, copy);
  await see(other, 'The result follows from its throws');
  assert.match(await other.locator('.document').innerText(), new RegExp(String(winner)));
  assert.doesNotMatch(other.url(), /lavishly/);
});

pageTest(
  'a Secret Santa is saved, reopened, and one giver is told again',
  async (page, visitor) => {
    const wouldWarn = (tab: Page) =>
      tab.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
    await open(page, '#/draw/make');
    await press(page, /^Secret Santa/);
    await dropList(page, 'family.csv', 'Name,Home\nAsha,a\nBo,a\n<Zoë>,b\nDee,b\n');
    await pickColumn(page, 'Name');
    await page.getByRole('checkbox', { name: 'Home' }).check();
    await page.getByText('Who may not give to whom').click();
    await page.getByLabel('Rules').fill('never: Asha -> Dee');
    await press(page, 'Draw now');
    await checkScreen(page, 'draw-make-santa', { linked: false });
    const zip = unzipSync(readFileSync(await savedAt(page, 'Save a file for each, as a zip')));
    assert.equal(Object.keys(zip).length, 4);
    assert.ok(await wouldWarn(page));
    const draw = await savedAt(page, 'Save this draw');
    assert.ok(!(await wouldWarn(page)));
    const tab = page.url();

    const later = await visitor();
    await later.goto(tab);
    await see(later, 'Not drawn yet.');
    await openFile(later, draw);
    assert.doesNotMatch(later.url(), /Asha|Dee|family/);
    assert.ok(!(await wouldWarn(later)));
    const file = await savedAt(later, 'Save the file for Asha');
    assert.equal(await later.getByRole('img', { name: 'Done' }).count(), 1);
    const text = readFileSync(file, 'utf8');
    assert.equal(text, strFromU8(zip['1 For Asha.html'] ?? new Uint8Array()));
    assert.doesNotMatch(text, /Zo|<script/);

    await later.goto(pathToFileURL(file).href);
    assert.doesNotMatch(await later.locator('body').innerText(), /Zoë/);
    await later.getByText('Show whom I give to').click();
    await see(later, 'You give to <Zoë>');
    assert.doesNotMatch(await later.locator('main').innerText(), /Bo|Dee/);
  },
);

pageTest('saved work has its files, but never a passphrase', async (page, visitor) => {
  await open(page, '#/draw/make?goal=passphrase&count=2&source=rolls&list=');
  await dropList(page, 'words.txt', 'ant\nbee\ncat\ndog\nelk\nfox\n');
  await page.getByLabel('The rolls').fill('1 6');
  assert.deepEqual(await picks(page), ['ant', 'fox']);
  const work = await saved(page, 'Save my work');
  await see(page, 'Saved, without what is secret');

  const other = await visitor();
  const elsewhere = scratchFile('mine.html', '');
  copyFileSync(pageUrl, elsewhere);
  await openFile(other, elsewhere);
  await press(other, 'Open');
  await other.getByLabel('Or drop in a saved page').setInputFiles(scratchFile('work.html', work));
  await see(other, 'words.txt');
  assert.equal(await other.getByLabel('The rolls').inputValue(), '');
});

pageTest('a print says how many pages it takes, and a long one asks first', async (page) => {
  const paper = await page.context().newPage();
  const pagesOf = async (html: string) => {
    await paper.setContent(html);
    return (await paper.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)?.length;
  };
  await open(page, '#/weigh/solve');
  const short = await printed(page, 'Print');
  assert.equal(await pagesOf(short), 1);
  await see(page, 'This takes about 1 page of A4.');

  for (const [screen, button] of [
    ['weigh/sheet?level=2', 'Print the sheet and its key'],
    ['weigh/solve?coins=300', 'Print'],
  ] as const) {
    await open(page, `#/${screen}`);
    await countPrints(page);
    await press(page, button);
    const said = await page.locator('dialog h2').innerText();
    const pages = await pagesOf((await page.locator('iframe').getAttribute('srcdoc')) ?? '');
    assert.ok(Math.abs(Number(/\d+/.exec(said)) - Number(pages)) <= 1, `${said}, not ${pages}`);
    await press(page, 'Cancel');
    assert.equal(await page.evaluate('prints'), 0);
  }
});
