// Writes generated.ts: the requests that the engine's option tables allow, and the replies that it
// gives to the samples. So an option or a member that is renamed in C++ fails the type check here.
import { readFileSync, writeFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import type createEngine from 'built:loader';
import { format, resolveConfig } from 'prettier';
import { startCaller } from '../src/engine/caller';
import { hints, samples } from './samples';
import { Types } from './shapes';

interface Option {
  name: string;
  usage: string;
  words: string;
  is_file: boolean;
  repeats: boolean;
}

const built = (name: string) => readFileSync(`${process.env.ENGINE_FOLDER ?? '.'}/${name}`);

// It is built for a Worker, of which it asks only the address.
const load = runInThisContext(
  `(self) => { ${built('engine.js').toString()}; return createEngine; }`,
) as (self: object) => typeof createEngine;
const caller = await startCaller(
  load({ location: { href: '' } }),
  new Uint8Array(built('engine.wasm')).buffer,
);

function ask(name: string, request: object) {
  const call = JSON.stringify({ name, request });
  const answer = caller(call);
  if ('error' in answer) throw new Error(`the sample ${call} fails: ${answer.error.message}`);
  return answer.reply as object;
}

function valueOf({ usage, words, is_file }: Option) {
  if (words) return `'${words.replaceAll(' ', "' | '")}'`;
  if (is_file) return 'GivenFile';
  return usage ? 'string' : 'boolean';
}

const tables = ask('commands', {}) as Record<string, Option[]>;
const commands = Object.entries(tables).map(([command, options]) => {
  // The operand comes last. It may have no name, or that of an option.
  const members = options
    .filter((one) => one.name && one === options.find(({ name }) => name === one.name))
    .map((one) => {
      // The page may ask for several formats at once.
      const repeats = one.repeats || one.name === 'format' || one.usage.includes('...');
      return `'${one.name}': { value: ${valueOf(one)}; repeats: ${String(repeats)} };`;
    });
  return `'${command}': {\n${members.join('\n')}\n};`;
});

const types = new Types(hints);
const replies = new Map<string, string>();
for (const [type, calls] of Object.entries(samples(ask))) {
  for (const [name, request] of calls) {
    types.learn(type, ask(name, request), name);
    if (!replies.has(name)) replies.set(name, `'${name}': ${type};`);
  }
}

const source = `// Written by generate.ts whenever the page is built.
import type { GivenFile } from '../src/engine/messages';

export interface Commands {\n${commands.join('\n')}\n}

export interface Replies {\n${[...replies.values()].join('\n')}\n}

${types.declarations().join('\n')}`;

const target = new URL('generated.ts', import.meta.url);
writeFileSync(
  target,
  await format(source, { ...(await resolveConfig(target)), parser: 'typescript' }),
);
