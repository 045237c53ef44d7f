// Lists as the page reads them, with the browser's unzipping and encodings, beside the command line.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { Page } from 'playwright-core';
import type { ListPreview } from '../types/generated';
import { native, open, pageTest, scratchFile, wasm } from './harness';

const workbook = (name: string) =>
  readFileSync(new URL(`../../../tests/text/workbooks/${name}`, import.meta.url));

const dropped = (name: string, bytes: Uint8Array) => ({
  name,
  base64: Buffer.from(bytes).toString('base64'),
});

const flips = 'HTTHHTHTTTHHTHTHHHTTHTHHTTTHTHHTHTTHHTHT'.repeat(3);

async function expectSame(page: Page, name: string, bytes: Uint8Array, options: object) {
  const words = Object.entries(options).flatMap(([option, value]) =>
    value === true ? [`--${option}`] : [`--${option}`, `${value}`],
  );
  const command = ['draw', 'shuffle', '--list', scratchFile(name, bytes), '--flips', flips];
  const theirs = native([...command, ...words, '--save', '-', '--format', 'json']);
  assert.equal(theirs.status, 0, theirs.stderr);
  const { encoding } = options as { encoding?: string };
  const list = { ...dropped(name, bytes), encoding };
  const request = { ...options, list, encoding: '', flips, format: 'json' };
  const ours = await wasm<{ saved: { json: string } }>(page, 'draw.shuffle', request);
  assert.equal(ours.saved.json, theirs.stdout, name);
}

pageTest('workbooks and encodings give the same receipts as the command line', async (page) => {
  await open(page, '#/draw/flip');
  for (const name of ['club.xlsx', 'club.ods']) {
    const raffle = { column: 'Name', weights: 'Tickets', 'skip-lines': '8', 'as-written': true };
    await expectSame(page, name, workbook(name), raffle);
    await expectSame(page, name, workbook(name), { sheet: 'Helpers' });
  }
  for (const [encoding, hex] of [
    ['windows-1251', 'c0ededeb0ac1eef0e8f1'],
    ['shift_jis', '914f93630a91ba9363'],
    // A backslash, a tilde, a wave dash, a circled digit and a variant that only Windows has.
    ['shift_jis', '415c7e0a81608740420afbfc8bb4'],
    ['cp949', 'b1e80a8c63'],
  ] as const) {
    await expectSame(page, 'names.txt', Buffer.from(hex, 'hex'), { encoding });
  }
});

pageTest("a workbook's XML is read as the command line reads it", async (page) => {
  await open(page, '#/draw/flip');
  const book = unzipSync(workbook('club.ods'));
  const content = strFromU8(book['content.xml'] ?? new Uint8Array());
  const withContent = (bytes: Uint8Array) => zipSync({ ...book, 'content.xml': bytes });
  const split = content.replace(' Sam<', ' S<!-- - --><![CDATA[a&]]>&#109;<');
  assert.notEqual(split, content);
  const wide = Buffer.from(`\uFEFF${split.replace('UTF-8', 'UTF-16')}`, 'utf16le');
  for (const bytes of [strToU8(split), wide]) {
    await expectSame(page, 'club.ods', withContent(bytes), { sheet: 'Helpers' });
  }
  for (const unsound of [
    content.replace('?>', '?><!DOCTYPE a>'),
    content.replace(' Sam<', ' &a;<'),
  ]) {
    const list = dropped('club.ods', withContent(strToU8(unsound)));
    await assert.rejects(wasm(page, 'draw.shuffle', { list, sheet: 'Helpers' }), /damaged/);
  }
});

pageTest('a damaged or oversized workbook is refused', async (page) => {
  await open(page, '#/draw/flip');
  const read = (bytes: Uint8Array) =>
    wasm(page, 'draw.shuffle', { list: dropped('club.ods', bytes), sheet: 'Helpers' });
  const whole = workbook('club.ods');
  await assert.rejects(read(whole.subarray(0, whole.length / 2)), /damaged/);

  const misspelt = Buffer.from(zipSync(unzipSync(whole), { level: 0 }));
  await read(misspelt);
  misspelt.write('Pam', misspelt.indexOf('Sam'));
  await assert.rejects(read(misspelt), /damaged/);

  const swollen = Buffer.from(zipSync({ 'content.xml': new Uint8Array(200_000) }, { level: 0 }));
  swollen.writeUInt32LE(200_000_000, swollen.lastIndexOf('PK\x01\x02') + 24);
  await assert.rejects(read(swollen), /past the limit/);
});

pageTest('a preview names the tables, and the part that each row plays', async (page) => {
  await open(page, '#/draw/flip');
  const request = { list: dropped('club.xlsx', workbook('club.xlsx')), where: 'Paid=true' };
  const preview = await wasm<ListPreview>(page, 'lesson.preview', request);
  assert.deepEqual(
    preview.tables.map(({ sheet, table, shown }) => [sheet, table, shown]),
    [
      ['Raffle', null, true],
      ['Year 7', null, false],
      ['Helpers', null, false],
    ],
  );
  assert.equal(
    preview.rows.map(({ line, role }) => `${line} ${role}`).join(', '),
    '1 title, 3 header, 4 entry, 5 entry, 6 left-out, 7 entry, 8 left-out',
  );
});
