// No encoding is guessed. Few people know theirs by name, though, so the page shows how the file
// reads in each of the common ones, and asks which is right.
import { strictlyDecoded } from './bytes';
import type { Doubt } from './messages';

const common = {
  'windows-1252': 'Western European',
  macintosh: 'Mac',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  shift_jis: 'Japanese',
  gb18030: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  'euc-kr': 'Korean',
};

/** Text in these has zero bytes, and text in the others has none. */
const wide = { 'utf-16le': 'UTF-16', 'utf-16be': 'UTF-16, big end first' };

/** A few of the words on which encodings differ. */
function sampleOf(text: string) {
  const start = Math.max(0, text.search(/\P{ASCII}/u) - 40);
  const words = text.slice(start, start + 4000).match(/[^\s,;"]+/g) ?? [];
  const telling = words.filter((word) => /\P{ASCII}/u.test(word));
  return [...new Set(telling.length > 0 ? telling : words)].slice(0, 3).join(' ').slice(0, 30);
}

/** One choice for each different text that the bytes could be. */
export function encodingChoices(bytes: Uint8Array): Doubt['choices'] {
  const choices = new Map<string, Doubt['choices'][number]>();
  for (const [value, name] of Object.entries(bytes.includes(0) ? wide : common)) {
    const text = strictlyDecoded(bytes, value);
    if (text === undefined || choices.has(text) || /[\0\x80-\x9f]/.test(text)) continue;
    const meaning = `${name}: ${sampleOf(text)}`;
    choices.set(text, { meaning, settings: [{ option: 'encoding', value }] });
  }
  return [...choices.values()];
}
