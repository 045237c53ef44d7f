// The Draw workbench as an organiser uses it, with receipts to and from the command line.
import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { flip, flips, linesOf, picks } from './draws';
import { checkScreen, native, open, pageTest, press, saved, scratchFile, see } from './harness';

pageTest('a raffle from a CSV gives a receipt that the command line accepts', async (page) => {
  const table =
    'Spring raffle;;\r\nName;Email;Tickets\r\nZoë;z@example.org;3\r\n' +
    '"<i>Bo</i>; jr";b@example.org;1,5\r\nRenée;r@example.org;4\r\nCai;c@example.org;2\r\n';
  const file = scratchFile('raffle.csv', Buffer.from(table, 'latin1'));
  await open(page, '#/draw/make');
  await press(page, /^Raffle/);
  await page.getByLabel('Or drop in a list').setInputFiles(file);
  await press(page, /^Western European/);
  await see(page, 'Pick the column that holds the entries.');
  await page.getByLabel('Entries', { exact: true }).selectOption('Name');
  await page.getByLabel('Weights').selectOption('Tickets');
  await page.getByLabel('How many winners').fill('4');
  await see(page, 'Read 4 entries from raffle.csv.');
  await page.getByLabel('The flips').fill(flips);

  const command = ['draw', 'choose', '4', '--list', file, '--flips', flips];
  command.push('--column', 'Name', '--weights', 'Tickets', '--encoding', 'windows-1252');
  assert.deepEqual(await picks(page), linesOf(command));
  assert.equal(await page.locator('main i').count(), 0);
  await checkScreen(page, 'draw-make-raffle', { linked: false });

  const receipt = await saved(page, 'Save the receipt');
  assert.equal(receipt, native([...command, '--save', '-', '--format', 'json']).stdout);
  assert.equal(native(['draw', 'verify', '-'], receipt).status, 0);
  await press(page, 'Print the receipt');
  await page
    .frameLocator('iframe')
    .getByText('Receipt of a draw')
    .first()
    .waitFor({ state: 'attached' });
});

pageTest('a workbook is dropped, its sheet picked and its total left out', async (page) => {
  const file = fileURLToPath(new URL('../../../tests/text/workbooks/club.xlsx', import.meta.url));
  await open(page, '#/draw/make?goal=order');
  await page.getByLabel('Or drop in a list').setInputFiles(file);
  await page.getByLabel('Entries', { exact: true }).selectOption('Name');
  await see(page, '2 tables could be meant');
  await page.getByLabel('Which table').selectOption({ index: 1 });
  await page.getByLabel('Line 8', { exact: true }).uncheck();
  await press(page, 'Keep to the visible rows');
  await see(page, 'Read 3 entries from club.xlsx.');
  await flip(page);
  const command = `draw shuffle --column Name --sheet Raffle --skip-lines 8 --visible --flips ${flips} --list`;
  assert.deepEqual(await picks(page), linesOf([...command.split(' '), file]));
  await checkScreen(page, 'draw-make-workbook', { linked: false });
});

pageTest("the command line's receipt is verified, and a changed one is not", async (page) => {
  const list = scratchFile('class.txt', 'Asha\nBo\nCai\nDee\nÉli\n');
  const receipt = native([
    'draw',
    'shuffle',
    '--list',
    list,
    '--save',
    '-',
    '--format',
    'json',
  ]).stdout;
  await open(page, '#/draw/verify');
  await page.getByLabel('Or drop in').setInputFiles(scratchFile('receipt.json', receipt));
  await see(page, 'The result follows from its random bytes');
  assert.ok(page.url().length < 200);
  await checkScreen(page, 'draw-verify-true', { linked: false });

  const { fingerprint } = JSON.parse(receipt) as { fingerprint: string };
  await page.getByLabel('The fingerprint').fill(fingerprint.replace(/.{8}/g, '$& '));
  await see(page, 'It matches the announced one that you gave.');
  await page.getByLabel('The fingerprint').fill('0'.repeat(64));
  await see(page, 'The receipt is false.');
  await page.getByLabel('The fingerprint').fill('');
  await press(page, 'Remove');
  await page.getByLabel('Paste a receipt').fill(receipt.replace('Bo', 'Bob'));
  await see(page, 'The receipt is false.');

  await page.getByLabel('Paste a receipt').fill(receipt.slice(0, 50));
  await page.locator('[name=receipt][aria-invalid=true]').waitFor();
  await page.getByRole('link', { name: 'Start afresh' }).click();
  assert.equal(await page.getByLabel('Paste a receipt').inputValue(), '');
});

pageTest('teams are drawn with a die, a roll at a time', async (page) => {
  await open(page, '#/draw/make');
  await press(page, /^Teams/);
  await press(page, 'Try it with sample names');
  await page.getByLabel('Die', { exact: true }).check();
  await press(page, '6');
  await press(page, '2');
  await press(page, 'Undo');
  const rolls = page.getByLabel('The rolls');
  assert.equal(await rolls.inputValue(), '6');
  await see(page, /At least \d+ more rolls to go/);
  await rolls.fill('6 7');
  await see(page, 'Roll 2 is "7"; write faces from 1 to 6.');
  await rolls.fill('6 1 4 2 5 3 3 1');
  const list = scratchFile('nine.txt', await page.getByLabel('The entries').inputValue());
  const teams = linesOf([
    'draw',
    'groups',
    '--count',
    '3',
    '--list',
    list,
    '--die',
    '6',
    '--rolls',
    '61425331',
  ]);
  assert.deepEqual(await picks(page), teams.filter(Boolean));
  await checkScreen(page, 'draw-make-teams');
});

pageTest(
  'duplicates and headers are asked about at once, and settled by one answer',
  async (page) => {
    await open(page, '#/draw/make?count=1');
    await page.getByLabel('The entries').fill('Name\nAsha\nBo\nasha');
    await see(page, '"Name" looks like a header');
    await press(page, 'Leave out line 1 and count each once');
    await see(page, 'merging 1 duplicate leaves 2');
    assert.equal(await page.getByLabel('Duplicates').inputValue(), 'merge');
    assert.equal(await page.getByLabel('Line 1', { exact: true }).isChecked(), false);
  },
);

pageTest('a lone column whose entries hold commas can be picked', async (page) => {
  await open(page, '#/draw/make?table=yes&count=1');
  await page.getByLabel('The table', { exact: true }).fill('Name\nSmith, Jo\nJones, Al');
  await page.getByLabel('Entries', { exact: true }).selectOption('Name');
  await see(page, 'Read 2 entries');
  await page.getByRole('cell', { name: 'Smith, Jo' }).waitFor();
});

pageTest(
  'the header is the one that the program finds, or the one that is picked',
  async (page) => {
    const drop = (text: string) =>
      page.getByLabel('Or drop in a list').setInputFiles(scratchFile('list.csv', text));
    await open(page, '#/draw/make?count=1');
    await drop('Name,Tickets,\nAsha,2,\nBo,1,\nCy,1,paid cash\nasha,2,\n');
    await page.getByLabel('Entries', { exact: true }).selectOption('Name');
    await page.getByLabel('Duplicates').selectOption('merge');
    await see(page, 'leaves 3');

    await drop('Asha\nBo\nCy\n');
    await see(page, 'Read 3 entries');
    assert.doesNotMatch(page.url(), /duplicates/);

    await drop('Spring,raffle\nWho,Paid\nAsha,yes\nBo,no\n');
    await press(page, 'Another line is the header');
    await page.getByLabel('Header').selectOption('2');
    await page.getByLabel('Entries', { exact: true }).selectOption('Who');
    await see(page, 'Read 2 entries');
  },
);

pageTest('several draws of teams have headings, on the screen and saved', async (page) => {
  await open(page, `#/draw/make?goal=teams&count=2&times=2&throws=${flips}`);
  assert.equal((await picks(page)).length, 18);
  await page.getByRole('heading', { name: 'Draw 2' }).waitFor();
  assert.match(await saved(page, 'Save the result'), /^draw,group,entry\n1,1,/);
});

pageTest('teams are drawn without the weights of a raffle, and say so', async (page) => {
  await open(page, '#/draw/make?count=2');
  const file = scratchFile('list.csv', 'Name,Tickets\nAsha,2\nBo,1\nCy,1\nDee,5\n');
  await page.getByLabel('Or drop in a list').setInputFiles(file);
  await page.getByLabel('Entries', { exact: true }).selectOption('Name');
  await page.getByLabel('Weights').selectOption('Tickets');
  await page.getByLabel('Teams', { exact: true }).check();
  await see(page, 'Weights play no part');
  await flip(page);
  assert.equal((await picks(page)).length, 4);
});

pageTest('the word pairs is a procedure, as on the command line', async (page) => {
  await open(page, `#/draw/make?from=numbers&of=9&count=4&procedure=pairs&throws=${flips}`);
  const command = `draw choose 4 --of 9 --procedure pairs --flips ${flips}`;
  assert.deepEqual(await picks(page), linesOf(command.split(' ')));
});

pageTest('a sheet is made, printed and checked', async (page) => {
  await open(page, '#/draw/sheet');
  const command = ['draw', 'procedure', '3', '--of', '10', '--save', '-', '--format', 'html'];
  assert.equal(await saved(page, 'Save'), native(command).stdout);
  await press(page, 'Print');
  await page.frameLocator('iframe').locator('table').first().waitFor({ state: 'attached' });
  await page.getByRole('link', { name: 'Check it' }).click();
  await see(page, 'each of the 120 ways to choose 3 of 10');

  await open(page, '#/draw/sheet?count=6&of=49&with=die');
  await checkScreen(page, 'draw-sheet-worksheet');
  await page.getByLabel('A shorter table').check();
  await see(page, 'Go on picking until 6 numbers have markers.');
  await page.getByLabel('Sides of the die').fill('');
  await page.locator('[name=die][aria-invalid=true]').waitFor();
  await page.getByLabel('Sides of the die').fill('6');
  await page.getByLabel('Choose', { exact: true }).fill('50');
  await page.locator('[name=count][aria-invalid=true]').waitFor();
});

pageTest("a visitor's own procedure is checked", async (page) => {
  await open(page, '#/draw/check');
  await see(page, 'Exactly fair.');
  await page.getByLabel('Your procedure').fill('choose: 1 of 3\nT -> (1 | 2\nH -> 3');
  await see(page, /^Line 2: /);
  await press(page, 'Load its unfair shortcut');
  await see(page, '1/96');
  await press(page, 'Bring it back');
  assert.match(await page.getByLabel('Your procedure').inputValue(), /^choose: 1 of 3/);
});
