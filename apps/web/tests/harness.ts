// Drives build/coinwise.html in Chromium, from file://, and the command line beside it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { TestContext } from 'node:test';
import { fileURLToPath } from 'node:url';
import { inflateSync } from 'node:zlib';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { open, pageUrl, patience, settled } from './visit';

export { checkScreen } from './screen-check';
export { open, pageUrl, patience, settled } from './visit';

const program = process.env.COINWISE ?? fileURLToPath(new URL('coinwise', pageUrl));
const scratch = mkdtempSync(join(tmpdir(), 'coinwise-page-'));
let browser: Promise<Browser> | undefined;

type Body = (test: TestContext) => Promise<void> | void;

/** For run.ts, which runs several at once. So no test may share a file or a clipboard. */
export const tests: [name: string, body: Body][] = [];

export const test = (name: string, body: Body) => void tests.push([name, body]);

export async function cleanUp() {
  await (await browser)?.close();
  rmSync(scratch, { recursive: true });
}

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
    executablePath: findBrowser('CHROMIUM', 'chromium-headless-shell', 'chromium'),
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

/** A tab in an empty profile, as on someone else's machine. It closes when the test ends. */
export type Visitor = () => Promise<Page>;

/** A test with a fresh tab. It fails if the page logs an error or asks a network for anything. */
export function pageTest(
  name: string,
  body: (page: Page, visitor: Visitor) => Promise<void>,
  options: BrowserContextOptions = {},
) {
  test(name, async (run) => {
    const faults: string[] = [];
    const visitor = async () => {
      browser ??= launch();
      const context = await (
        await browser
      ).newContext({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce', ...options });
      run.after(() => context.close());
      context.setDefaultTimeout(patience);
      context.on('weberror', (fault) => faults.push(fault.error().message));
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      context.on('request', (request) => {
        const url = request.url();
        if (!/^(file|blob|data):/.test(url) && url !== website) faults.push(`request for ${url}`);
      });
      return context.newPage();
    };
    try {
      await body(await visitor(), visitor);
      assert.deepEqual(faults, []);
    } catch (cause) {
      if (faults.length > 0) console.error(faults);
      throw cause;
    }
  });
}

export const website = 'https://school.example/coinwise.html';

/** Has that tab find the page at `website`, with no network. */
export const hosted = (page: Page) =>
  page.route(website, (route) => route.fulfill({ path: fileURLToPath(pageUrl) }));

/** Keeps every call from the engine, as if it took for ever, until the function that it gives. */
export async function stalled(page: Page) {
  await page.evaluate(`{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (!message.call) post.call(this, message);
    };
    window.resume = () => { Worker.prototype.postMessage = post; };
  }`);
  return () => page.evaluate('resume()');
}

/** The links to a part's lessons and tools. */
export async function everyScreen(page: Page, part: string) {
  const linksIn = (selector: string) =>
    page
      .locator(`${selector} a`)
      .evaluateAll((links) => links.map((link) => link.getAttribute('href') ?? ''));
  await open(page, `#/${part}`);
  const ladder = await linksIn('.ladder');
  await open(page, ladder.at(-1) ?? '');
  const screens = new Set([...ladder, ...(await linksIn('.tabs'))]);
  assert.ok(screens.size > 3);
  return screens;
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

/** Where the file that pressing that button saves lies, in a folder of its own. */
export async function savedAt(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return scratchFile(download.suggestedFilename(), readFileSync(await download.path()));
}

export const saved = async (page: Page, button: string) =>
  readFileSync(await savedAt(page, button), 'utf8');

/** What pressing that button copies. All tabs have one real clipboard, so this one gets its own. */
export async function copied(page: Page, button: string) {
  await page.evaluate(
    'void (navigator.clipboard.writeText = async (text) => (window.copied = text))',
  );
  await press(page, button);
  return page.evaluate<string>('window.copied');
}

/** One of the ways that a button for sharing offers. */
export async function sharing(page: Page, button: string, take: typeof copied, way: string) {
  await press(page, button);
  const parcel = await take(page, way);
  await page.keyboard.press('Escape');
  return parcel;
}

/** All that pressing that button shares, as a link to this page. */
export async function shared(page: Page, button: string) {
  const code = await sharing(page, button, copied, 'Copy the code');
  return pageUrl.href + inflateSync(Buffer.from(code.split(':')[1] ?? '', 'base64url')).toString();
}

/** From now on, `window.prints` counts the prints in place of their being made. */
export const countPrints = (page: Page) =>
  page.evaluate(`
    window.prints = 0;
    document.addEventListener('load', ({ target }) => {
      if (target.contentWindow) target.contentWindow.print = () => (window.prints += 1);
    }, true);`);

/** The page that pressing that button prints. */
export async function printed(page: Page, button: string) {
  await countPrints(page);
  await press(page, button);
  await page.waitForFunction(
    () => 'prints' in window && (window.prints || document.querySelector('dialog')),
  );
  if (await page.locator('dialog').count()) await press(page, 'Go on and print');
  await page.waitForFunction(() => 'prints' in window && window.prints === 1);
  return (await page.locator('iframe').getAttribute('srcdoc')) ?? '';
}

/** Drops a file of that name and content on the box with that label. */
export async function drop(page: Page, label: string, name: string, content: string | Uint8Array) {
  await page.getByLabel(label).setInputFiles(scratchFile(name, content));
  await page.getByText(name).first().waitFor({ state: 'attached' });
  await settled(page);
}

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
  const path = join(mkdtempSync(join(scratch, 'file-')), name);
  writeFileSync(path, content);
  return path;
}
