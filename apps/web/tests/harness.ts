// Drives build/coinwise.html in Chromium, from file://, and the command line beside it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { pageUrl, settled } from './visit';

export { checkScreen } from './screen-check';
export { open, pageUrl, settled } from './visit';

const program = process.env.COINWISE ?? fileURLToPath(new URL('coinwise', pageUrl));
const scratch = mkdtempSync(join(tmpdir(), 'coinwise-page-'));
let browser: Promise<Browser> | undefined;

after(async () => {
  await (await browser)?.close();
  rmSync(scratch, { recursive: true });
});

/** A browser by one of its usual names, unless that variable gives its path. */
export function findBrowser(variable: string, ...names: string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? paths.find((path) => existsSync(path));
  assert.ok(found, `${names[0]} is not on PATH; install it, or set ${variable} to its path`);
  return found;
}

function launch(): Promise<Browser> {
  return chromium.launch({
    executablePath: findBrowser('CHROMIUM', 'chromium'),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}

/** A test with a fresh tab. It fails if the page logs an error or asks a network for anything. */
export function pageTest(
  name: string,
  body: (page: Page) => Promise<void>,
  options: BrowserContextOptions = {},
) {
  void test(name, async () => {
    browser ??= launch();
    const context = await (
      await browser
    ).newContext({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce', ...options });
    const faults: string[] = [];
    context.setDefaultTimeout(30_000);
    context.on('weberror', (fault) => faults.push(fault.error().message));
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('request', (request) => {
      if (!/^(file|blob|data):/.test(request.url())) faults.push(`request for ${request.url()}`);
    });
    try {
      await body(await context.newPage());
      assert.deepEqual(faults, []);
    } catch (cause) {
      if (faults.length > 0) console.error(faults);
      throw cause;
    } finally {
      await context.close();
    }
  });
}

/** Waits until the screen shows that text. */
export async function see(page: Page, text: string | RegExp) {
  try {
    await page.locator('body').getByText(text).filter({ visible: true }).first().waitFor();
  } catch {
    assert.fail(`"${String(text)}" is not in:\n${await page.locator('main').innerText()}`);
  }
}

/** Presses the button of exactly that name, and waits for what it starts. */
export async function press(page: Page, name: string | RegExp) {
  await page.getByRole('button', { name, exact: true }).click();
  await settled(page);
}

/** The file that pressing that button saves. */
export async function saved(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await download.path(), 'utf8');
}

/** What pressing that button copies. The test needs the option `withClipboard`. */
export async function copied(page: Page, button: string) {
  await press(page, button);
  return page.evaluate(() => navigator.clipboard.readText());
}

/** The page that pressing that button prints. */
export async function printed(page: Page, button: string) {
  await press(page, button);
  return (await page.locator('iframe').getAttribute('srcdoc')) ?? '';
}

/** Drops a file of that name and content on the box with that label. */
export async function drop(page: Page, label: string, name: string, content: string | Uint8Array) {
  await page.getByLabel(label).setInputFiles(scratchFile(name, content));
  await page.getByText(name).first().waitFor({ state: 'attached' });
  await settled(page);
}

export const withClipboard = { permissions: ['clipboard-read', 'clipboard-write'] };

/** Calls the WebAssembly library in the page's own Worker. */
export function wasm<Reply>(page: Page, name: string, request: object): Promise<Reply> {
  interface Exposed {
    coinwise: { call(name: string, request: object): Promise<Reply> };
  }
  return page.evaluate(
    (order) => (window as unknown as Exposed).coinwise.call(order.name, order.request),
    { name, request },
  );
}

/** The file that such a call saves in that format. */
export async function savedBy(page: Page, name: string, request: object, format: string) {
  const reply = await wasm<{ saved: Record<string, string> }>(page, name, { ...request, format });
  return reply.saved[format] ?? '';
}

export function native(args: string[], input: string | Buffer = '') {
  const run = spawnSync(program, args, { input, encoding: 'utf8', maxBuffer: 1e9 });
  assert.ifError(run.error);
  return { status: run.status, stdout: run.stdout, stderr: run.stderr };
}

/** Writes a file that lasts until the tests end, and gives its path. */
export function scratchFile(name: string, content: string | Uint8Array): string {
  const path = join(scratch, name);
  writeFileSync(path, content);
  return path;
}
