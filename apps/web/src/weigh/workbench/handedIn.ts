// What a class hands in: files, and links or codes from the Build or the Check tab.
import type { DroppedFile } from '../../engine';
import { fromBase64, textOf } from '../../engine/bytes';
import { parse } from '../../link/address';
import { codeIn, codePattern, fragmentOf } from '../../link/parcel';
import { blankPuzzle, type PuzzleField } from './PuzzleFields';

export type Terms = Partial<Record<PuzzleField | 'within', string>>;

export interface Work {
  name: string;
  text: string;
  /** What its link asks of it beside its text. With no text, that is a puzzle as it was set. */
  terms: Terms;
}

/** A list's number or bullet, or a chat's time. */
const prefix =
  /^(?:[\s,;">*•·–—-]|\[[^\]]*\d:\d[^\]]*\]|\[[ x]\]|\(?(?:\d+[.):]|[a-z]\))|\d+[\s,;])+/;

function workOf(before: string, fragment: string, place: string): Work {
  const { screen, values } = parse(fragment);
  const label = before.replace(prefix, '').replace(/[\s,;:"–—-]+$/, '');
  const text = values.get('strategy') ?? '';
  // Build writes its puzzle into the text.
  const beside = [...(screen === 'build' && text ? [] : Object.keys(blankPuzzle)), 'within'];
  const terms = beside.map((name) => [name, values.get(name)?.trim()] as const);
  return {
    name: label || values.get('name')?.trim() || place,
    text,
    terms: Object.fromEntries(terms.filter(([, value]) => value)),
  };
}

/** Each link or code in the line, under the name that stands before it or that it holds. */
function worksOn(line: string, place: string) {
  const plain = line
    .replace(codePattern, (code) => ` ${fragmentOf(code) ?? '#/weigh/damaged'}`)
    .replace(/\[([^\]]*)\]\(/g, '$1 '); // Markdown's [name](link)
  const links = plain.matchAll(/(.*?)[^\s,;]*?(#\/weigh\/[^\s">)]*[^\s">),;.])/g);
  return [...links].map(([, before = '', link = '']) => workOf(before, link, place));
}

export function readHandedIn(files: DroppedFile[], links: string) {
  const numbered = (text: string) =>
    text.split('\n').map((line, index) => [`line ${index + 1}`, line] as const);
  const plainFiles: DroppedFile[] = [];
  const lines: (readonly [place: string, line: string])[] = [];
  for (const file of files) {
    const text = textOf(fromBase64(file.base64));
    if (!codeIn(text)) plainFiles.push(file);
    else if (!text.trim().includes('\n')) lines.push([file.name, text]);
    else
      lines.push(...numbered(text).map(([at, line]) => [`${at} of ${file.name}`, line] as const));
  }
  const read = [...lines, ...numbered(links)]
    .filter(([, line]) => line.trim())
    .map(([place, line]) => ({ place, found: worksOn(line, place.replace(/^line /, 'Line ')) }));
  const isSound = ({ text, terms }: Work) => !!text || hasPuzzle(terms);
  const all = read.flatMap(({ found }) => found).filter(isSound);
  return {
    plainFiles,
    works: all.filter(({ text }) => text),
    puzzles: all.filter(({ text }) => !text),
    faulty: read
      .filter(({ found }) => found.length === 0 || !found.every(isSound))
      .map(({ place }) => place),
  };
}

export const hasPuzzle = (terms: Terms) => !!(terms.coins || terms.names || terms.weights);

/** The different terms among `all`, less whatever the teacher's own settle. */
export function openTerms(all: Terms[], teacher: Terms): Terms[] {
  const isOpen = (name: string) =>
    !teacher[name as keyof Terms] && (name === 'within' || !hasPuzzle(teacher));
  const open = all.map((terms) => Object.entries(terms).filter(([name]) => isOpen(name)));
  return [...new Map(open.map((one) => [String(one), Object.fromEntries(one)])).values()];
}
