// The form of a real draw, and the requests that follow from it.
import { whole, type DroppedFile, type OptionName } from '../../engine';
import { unpacked } from '../../link/files';

export const noColumns = {
  column: '',
  secondColumn: '',
  weights: '',
  tickets: '',
  ruleColumns: '',
  never: '',
  pots: '',
};

/** How a list is read. A new file starts from these. */
export const asDropped = {
  table: '',
  header: '',
  noHeader: '',
  sheet: '',
  whichTable: '',
  ...noColumns,
  where: '',
  skipLines: '',
  duplicates: '',
  decimal: '',
  visible: '',
  asWritten: '',
};

/** How chance is got, as against what is drawn. */
export const chanceFields = {
  source: 'flips',
  die: '6',
  method: 'rfc3797',
  biased: '',
  beacon: '',
  published: '',
};

export const sampleList = 'Asha\nBo\nCai\nDee\nEli\nFemi\nGus\nHana\nIvo';

export const initial = {
  from: 'list',
  // Links rely on this. A visitor who picks a job, or drops a file, starts from an empty list.
  list: sampleList,
  of: '49',
  ...asDropped,
  exclude: '',
  goal: '',
  count: '3',
  split: 'count',
  prizes: '',
  onceEach: '',
  ordered: '',
  repeats: '',
  reserves: '',
  times: '',
  procedure: '',
  rules: '',
  circle: '',
  earlier: '',
  rulesMethod: '',
  ...chanceFields,
  secret: '',
  showValues: '',
};

export type Values = typeof initial;

export const takesRules = ({ goal }: Values) => goal === 'teams' || goal === 'santa';

export const takesTickets = ({ goal }: Values) => goal === 'winners' || goal === 'order';

export const isSecret = ({ goal }: Values) => goal === 'santa' || goal === 'passphrase';

const verbs: Partial<Record<string, 'draw.shuffle' | 'draw.groups' | 'draw.match'>> = {
  order: 'draw.shuffle',
  teams: 'draw.groups',
  santa: 'draw.match',
};

export const verbOf = ({ goal }: Values) => verbs[goal] ?? ('draw.choose' as const);

/** A field that takes several values has them one a line. */
export const linesOf = (text: string) => text.split('\n').filter((line) => line.trim());

const mostRows = 1_000_000;

/** The numbers in a text such as "2,7..12". */
export const numbersIn = (text: string) =>
  [...text.matchAll(/(\d+)(?:\.\.(\d+))?/g)].flatMap(([, first, last = first]) =>
    Array.from(
      { length: Math.min(Number(last) - Number(first) + 1, mostRows) },
      (_, i) => Number(first) + i,
    ),
  );

export function listRequest(values: Values, file: DroppedFile | undefined, isTable: boolean) {
  const { list, duplicates, noHeader, sheet, exclude } = values;
  const column = [values.column, ...linesOf(values.secondColumn)].filter(Boolean);
  const weights = takesRules(values) ? '' : values.weights;
  return {
    list: file ?? whole(list),
    duplicates,
    exclude,
    'no-header': !!noHeader,
    'skip-lines': values.skipLines,
    visible: !!values.visible,
    'as-written': !!values.asWritten,
    ...(isTable && {
      sheet: sheet && whole(sheet),
      table: values.whichTable,
      column,
      weights,
      tickets: takesTickets(values) ? values.tickets : '',
      decimal: (weights || values.pots) && values.goal !== 'santa' ? values.decimal : '',
      where: linesOf(values.where),
    }),
  };
}

const withLine = (text: string, line: string) => [...new Set([...linesOf(text), line])].join('\n');

type Settling = (value: string, old: Values) => Partial<Values>;

/** What each option that can settle a doubt about the entries does to the form. */
export const settings: Partial<Record<string, Settling>> = {
  'as-written': () => ({ asWritten: 'yes' }),
  column: (column, old) =>
    old.column ? { secondColumn: withLine(old.secondColumn, column) } : { column, table: 'yes' },
  decimal: (decimal) => ({ decimal }),
  duplicates: (duplicates) => ({ duplicates }),
  'no-header': () => ({ noHeader: 'yes' }),
  of: (of) => ({ of }),
  sheet: (sheet) => ({ sheet, table: 'yes' }),
  'skip-lines': (lines, old) => ({
    skipLines: [...new Set(numbersIn(`${old.skipLines},${lines}`))].join(),
  }),
  table: (whichTable) => ({ whichTable, table: 'yes' }),
  visible: () => ({ visible: 'yes' }),
  weights: (weights) => ({ weights }),
  where: (test, old) => ({ where: withLine(old.where, test) }),
} satisfies Partial<Record<OptionName, Settling>>;

export function goalRequest(values: Values, isTable: boolean) {
  const { goal, count, split, ordered, repeats, reserves, procedure, rules } = values;
  const columns = isTable ? linesOf(values.ruleColumns) : [];
  const pots = isTable && goal === 'teams' ? values.pots : '';
  const ruled = {
    rules,
    never: isTable && values.never ? [values.never] : [],
    avoid: unpacked(values.earlier),
    'show-values': (columns.length > 0 || !!pots) && !!values.showValues,
    exact: values.rulesMethod === 'exact',
    swaps: values.rulesMethod === 'swaps',
  };
  switch (goal) {
    case 'order':
      return {};
    case 'teams':
      return {
        ...(split === 'size' ? { size: whole(count) } : { count: whole(count) }),
        spread: columns,
        pots,
        ...ruled,
      };
    case 'santa':
      return { apart: columns, ...ruled, 'one-circle': !!values.circle };
    case 'passphrase':
      return { count, 'with-replacement': true };
    default:
      return {
        count,
        prize: linesOf(values.prizes),
        'once-each': isTable && !!values.tickets && !!values.onceEach,
        ordered: !!ordered,
        'with-replacement': !!repeats,
        reserves,
        procedure,
      };
  }
}

/** Whether the draw can only be announced, since its seed is still to be published. */
export const awaitsSeed = ({ source, method }: Values) =>
  source === 'beacon' || (source === 'seed' && method === 'announced');

export const takesTimes = (values: Values) =>
  values.goal !== 'santa' && (values.source !== 'seed' || awaitsSeed(values));

/** All about the source but its throws. */
export function sourceRequest(values: Values) {
  const { source, die, method, biased } = values;
  const times = takesTimes(values) ? values.times : '';
  if (source === 'rolls') return { times, biased: !!biased, die: whole(die) };
  if (source === 'flips') return { times, biased: !!biased };
  return source === 'seed' && !awaitsSeed(values) ? { method } : { times };
}

export function announceRequest({ source, beacon, published }: Values) {
  const time = new Date(beacon);
  const inUtc = Number.isNaN(time.getTime()) ? beacon : `${time.toISOString().slice(0, 19)}Z`;
  return {
    announce: 'announcement.json',
    ...(source === 'beacon' && { beacon: whole(inUtc) }),
    ...(source === 'seed' && { 'public-seed': whole(published) }),
  };
}
