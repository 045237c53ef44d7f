// Works out TypeScript's types from JSON values: a type is the least one that fits all its values.

/** What values alone do not tell. A path is as "weigh.solve.json.status", and names match its end. */
export interface Hints {
  /** The name of the type of the objects at those paths. One that holds itself needs one. */
  names: Record<string, string[]>;
  /** The same for texts that are one of a few words. */
  words: Record<string, string[]>;
  /** Objects of texts under any names. */
  dictionaries: string[];
}

/** A union: of types that are known by name, of one list, and of an object for each value of `kind`. */
interface Shape {
  plain: Set<string>;
  items?: Shape;
  kinds: Map<unknown, Variant>;
}

/** A member that was seen less often than its object is optional. */
interface Variant {
  seen: number;
  members: Map<string, Shape & { seen: number }>;
}

const blank = (): Shape => ({ plain: new Set(), kinds: new Map() });

const isAt = (path: string, ends: string[]) => ends.some((end) => `.${path}`.endsWith(`.${end}`));

const nameAt = (path: string, names: Record<string, string[]>) =>
  Object.entries(names).find(([, ends]) => isAt(path, ends))?.[0];

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, fresh: Value) {
  if (!map.has(key)) map.set(key, fresh);
  return map.get(key) ?? fresh;
}

function written({ plain, items, kinds }: Shape): string {
  const objects = [...kinds.values()].map(({ seen, members }) => {
    const lines = [...members].map(
      ([name, member]) => `'${name}'${member.seen < seen ? '?' : ''}: ${written(member)};\n`,
    );
    return `{\n${lines.join('')}}`;
  });
  const list = items ? [`(${written(items)})[]`] : [];
  return [...plain, ...list, ...objects].join(' | ') || 'unknown';
}

export class Types {
  private readonly named = new Map<string, Shape>();

  constructor(private readonly hints: Hints) {}

  /** Widens the type of that name to fit `object`. */
  learn(name: string, object: object, path: string) {
    this.addObject(entryOf(this.named, name, blank()), object, path);
  }

  declarations() {
    return [...this.named].map(([name, shape]) => `export type ${name} = ${written(shape)};\n`);
  }

  private add(shape: Shape, value: unknown, path: string) {
    const { names, words, dictionaries } = this.hints;
    const [name, word] = [nameAt(path, names), nameAt(path, words)];
    if (Array.isArray(value)) {
      shape.items ??= blank();
      if (name && value.length === 0) shape.items.plain.add(name);
      for (const item of value) this.add(shape.items, item, path);
    } else if (value === null) {
      shape.plain.add('null');
    } else if (typeof value === 'string' && word) {
      shape.plain.add(word);
      entryOf(this.named, word, blank()).plain.add(JSON.stringify(value));
    } else if (typeof value !== 'object') {
      shape.plain.add(isAt(path, ['kind']) ? JSON.stringify(value) : typeof value);
    } else if (isAt(path, dictionaries)) {
      shape.plain.add('Partial<Record<string, string>>');
    } else if (name) {
      shape.plain.add(name);
      this.learn(name, value, path);
    } else {
      this.addObject(shape, value, path);
    }
  }

  private addObject(shape: Shape, object: object, path: string) {
    const kind = 'kind' in object && object.kind;
    const known = entryOf<unknown, Variant>(shape.kinds, kind, { seen: 0, members: new Map() });
    known.seen += 1;
    for (const [name, value] of Object.entries(object)) {
      const member = entryOf(known.members, name, { ...blank(), seen: 0 });
      member.seen += 1;
      this.add(member, value, `${path}.${name}`);
    }
  }
}
