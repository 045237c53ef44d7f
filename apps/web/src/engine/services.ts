// What the library asks of the browser, through bridge/system.cpp inside the Worker.
import { bls12_381 } from '@noble/curves/bls12-381';
import { md5 } from '@noble/hashes/legacy';
import { sha256 } from '@noble/hashes/sha2';
import { unzipSync } from 'fflate';
import { SaxesParser } from 'saxes';
import { bytesOf, strictlyDecoded, textOf } from './bytes';

/**
 * JavaScript has no case folding. Lower, upper, lower joins the same letters as folding does, ß
 * with ss and ς with σ among them. Only the dotless ı must be kept from meeting i.
 */
const foldLetter = (letter: string) =>
  letter === 'ı' ? letter : letter.toLowerCase().toUpperCase().toLowerCase();

function fold(bytes: Uint8Array) {
  const text = textOf(bytes).replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const folded = Array.from(text.normalize('NFKD'), foldLetter).join('');
  return bytesOf(folded.normalize('NFKC'));
}

/** Browsers give no more than this at a time. */
const mostRandomBytes = 65_536;

const random = (room: Uint8Array) =>
  crypto.getRandomValues(new Uint8Array(Math.min(room.length, mostRandomBytes)));

/** An order is a number, a space, a name, a zero and any bytes. */
function partsOf(order: Uint8Array): [number, string, Uint8Array] {
  const end = order.indexOf(0);
  const words = textOf(order.subarray(0, end));
  return [parseInt(words), words.slice(words.indexOf(' ') + 1), order.subarray(end + 1)];
}

/** As `Unzipped::Status` numbers them. */
const status = { whole: 0, missing: 1, damaged: 2, tooLarge: 3 };

/** From the most bytes, a member's name and an archive, to its bytes and then a status. */
function unzip(order: Uint8Array) {
  const [most, member, archive] = partsOf(order);
  const wanted = member.toLowerCase();
  let outcome = status.missing;
  try {
    const [bytes = []] = Object.values(
      unzipSync(archive, {
        filter({ name, originalSize }) {
          if (outcome !== status.missing || name.toLowerCase() !== wanted) return false;
          outcome = originalSize > most ? status.tooLarge : status.whole;
          return outcome === status.whole;
        },
      }),
    );
    const answer = new Uint8Array(bytes.length + 1);
    answer.set(bytes);
    return answer.fill(outcome, -1);
  } catch {
    return Uint8Array.of(status.damaged);
  }
}

/** Names that the program knows and browsers do not. */
const aliases: Record<string, string | undefined> = {
  cp874: 'windows-874',
  cp932: 'shift_jis',
  cp936: 'gbk',
  cp949: 'euc-kr',
  cp950: 'big5',
};

/** The strict one says whether bytes are sound, and the other what comes before any that are not. */
const streams = new Map<number, { strict: TextDecoder; lenient: TextDecoder }>();

/** From a stream's number and its encoding, to "y" if that is known. */
function openStream(order: Uint8Array) {
  const [stream, name] = partsOf(order);
  const decoder = (fatal: boolean) =>
    new TextDecoder(aliases[name.toLowerCase()] ?? name, { fatal, ignoreBOM: true });
  try {
    streams.set(stream, { strict: decoder(true), lenient: decoder(false) });
    return bytesOf('y');
  } catch {
    return bytesOf();
  }
}

/** From a stream's number, "more" or "last", and its next bytes, to their text and then "y" or "n". */
function decode(order: Uint8Array) {
  const [stream, rest, bytes] = partsOf(order);
  const decoders = streams.get(stream);
  const options = { stream: rest === 'more' };
  if (!options.stream) streams.delete(stream);
  const text = decoders?.lenient.decode(bytes, options) ?? '';
  try {
    decoders?.strict.decode(bytes, options);
    return bytesOf(`${text}y`);
  } catch {
    return bytesOf(`${text.slice(0, text.indexOf('\uFFFD'))}n`);
  }
}

/** XML tells its own encoding, by how it opens or by its declaration. */
function xmlEncoding(bytes: Uint8Array) {
  if (bytes[0] === 0xfe || bytes[0] === 0) return 'utf-16be';
  if (bytes[0] === 0xff || bytes[1] === 0) return 'utf-16le';
  return /^<\?xml[^>]*encoding\s*=\s*["']([\w-]+)/.exec(textOf(bytes.subarray(0, 200)))?.[1];
}

/** The tokens that base/system.hpp describes, or nothing. */
function xml(bytes: Uint8Array) {
  const tokens: string[] = [];
  let depth = 0;
  const addText = (text: string) => void (depth > 0 && tokens.push(`'${text}\0`));
  const parser = new SaxesParser({ position: false });
  parser.on('opentag', ({ name, attributes }) => {
    depth += 1;
    tokens.push(`<${name}\0`);
    for (const [key, value] of Object.entries(attributes)) tokens.push(`@${key}\0=${value}\0`);
  });
  parser.on('closetag', () => {
    depth -= 1;
    tokens.push('>\0');
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('doctype', () => parser.fail('a DOCTYPE'));
  try {
    parser.write(strictlyDecoded(bytes, xmlEncoding(bytes)) ?? '').close();
  } catch {
    return bytesOf();
  }
  return bytesOf(tokens.join(''));
}

/** From a signature of 48 bytes, a key of 96 and a message, to "y" if it is true. */
function verify(order: Uint8Array) {
  const { shortSignatures: scheme } = bls12_381;
  try {
    const message = scheme.hash(order.slice(144));
    return bytesOf(scheme.verify(order.slice(0, 48), message, order.slice(48, 144)) ? 'y' : '');
  } catch {
    return bytesOf(); // They are no points of the curve.
  }
}

export type Services = Record<string, (bytes: Uint8Array) => Uint8Array>;

export const systemServices: Services = {
  sha256,
  md5,
  fold,
  random,
  unzip,
  openStream,
  decode,
  xml,
  verify,
};
