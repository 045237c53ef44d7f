// The fields that describe a puzzle. They have the names of the command line's options, and an
// empty one leaves the choice to a pasted file or to the usual default.
import type { ComponentChildren } from 'preact';
import { labels, type CallError, type Word } from '../../engine';
import type { LinkedForm } from '../../link';
import { Fields, labelled, More, Select, TextArea, TextField, Tick } from '../../ui';

const common = {
  coins: '',
  fakes: '',
  direction: '',
  weights: '',
  scale: '',
  'bag-size': '',
  planned: '',
};
const rare = {
  goal: '',
  claim: '',
  adjacent: '',
  spare: '',
  'pan-capacity': '',
  lies: '',
  names: '',
  cases: '',
};

export const blankPuzzle = { ...common, ...rare };

export type PuzzleField = keyof typeof blankPuzzle;

/** The first of each is the usual one. */
const choices = {
  direction: labelled<Word<'weigh.solve', 'direction'>>({
    heavier: 'Heavier',
    lighter: 'Lighter',
    unknown: 'Heavier or lighter',
    mixed: 'Either, each by itself',
    opposite: 'Half heavier, half lighter',
  }),
  scale: labelled<Word<'weigh.solve', 'scale'>>({
    balance: 'A balance',
    'yes-no': 'A yes-no test',
    digital: 'Digital, with one pan',
  }),
  goal: labelled<Word<'weigh.solve', 'goal'>>({
    both: 'The fakes, and heavy or light',
    coins: 'Only the fakes',
    direction: 'Only heavy or light',
    count: 'How many are fake',
    any: 'Whether any is fake',
    'one-fake': 'Any one fake',
    'one-genuine': 'Any one genuine coin',
    sort: 'The weight of every coin',
    heaviest: 'A heaviest coin',
    lightest: 'A lightest coin',
  }),
};

const goalsOfWeights = ['sort', 'heaviest', 'lightest'];

/** Known weights take the place of these. */
const ofFakes = ['coins', 'fakes', 'direction', 'goal'] as const;

type Form = Pick<LinkedForm<PuzzleField>, 'values' | 'field'>;

interface PuzzleFieldsProps {
  form: Form;
  error?: CallError;
  /** Whether a pasted text may describe the puzzle too. */
  pasted?: boolean;
  /** Whether the fields alone count once they give the coins, as when a strategy is judged. */
  judging?: boolean;
  /** For a screen that has no use for plans. */
  adaptive?: boolean;
  /** What stands in place of the number of coins, and of their names. */
  range?: ComponentChildren;
  /** Further fields for "More options", and their values: a fold never hides one that is set. */
  children?: ComponentChildren;
  further?: string[];
}

export function PuzzleFields(props: PuzzleFieldsProps) {
  const { form, error, pasted, adaptive, range, children, further = [] } = props;
  const hasWeights = !!form.values.weights;
  const setsCount = form.values.coins || form.values.names || hasWeights;
  const heedsText = pasted && !(props.judging && setsCount);
  const field = (name: PuzzleField) => ({ ...form.field(name), label: labels[name], error });
  const select = (name: keyof typeof choices) => {
    const offered = choices[name].filter(
      ([word]) =>
        name !== 'goal' ||
        heedsText ||
        word === form.values.goal ||
        goalsOfWeights.includes(word) === hasWeights,
    );
    const [[usual, usualLabel] = ['', ''], ...others] = offered;
    const first: [string, string] = ['', heedsText ? 'As in the text' : usualLabel];
    const value = !heedsText && form.values[name] === usual ? '' : form.values[name];
    return (
      <div class="whole">
        <Select
          {...field(name)}
          value={value}
          options={[first, ...(heedsText ? offered : others)]}
        />
      </div>
    );
  };
  const setWeights = (weights: string) => {
    if (hasWeights !== !!weights) for (const name of ofFakes) form.field(name).onChange('');
    form.field('weights').onChange(weights);
  };
  const countHint = hasWeights ? 'as weights' : pasted ? 'as in the text' : undefined;
  const isAnyFilled = (fields: object) =>
    further.some(Boolean) || Object.keys(fields).some((name) => form.values[name as PuzzleField]);
  const usual = (
    <Fields>
      {range ?? <TextField {...field('coins')} placeholder={countHint} numeric />}
      <TextField {...field('fakes')} placeholder={hasWeights ? 'none' : '1, or 0..1'} />
      {(!hasWeights || form.values.direction) && select('direction')}
      {!range && (
        <div class="whole">
          <TextField
            {...field('weights')}
            label="Or coins of known weights"
            placeholder="1 2 3, or 10x6 11 for six 10s"
            onChange={setWeights}
          />
        </div>
      )}
      {select('scale')}
      {(form.values.scale === 'digital' ||
        form.values['bag-size'] ||
        error?.field === 'bag-size') && (
        <TextField {...field('bag-size')} placeholder="1" numeric />
      )}
      {!adaptive && <Tick {...field('planned')} />}
    </Fields>
  );
  const others = (
    <Fields>
      {select('goal')}
      <div class="whole">
        <TextField
          {...field('claim')}
          placeholder={hasWeights ? 'the weights of the coins, in order' : '1- 2- 3-'}
        />
      </div>
      <Tick {...field('adjacent')} />
      <TextField {...field('spare')} placeholder="0" numeric />
      <TextField {...field('pan-capacity')} placeholder="any" numeric />
      <TextField {...field('lies')} placeholder="0" numeric />
      {children}
      {!range && (
        <div class="whole">
          <TextField {...field('names')} placeholder="R1 R2 W1 W2" />
        </div>
      )}
      <TextArea
        {...field('cases')}
        rows={3}
        hint="One a line: 3+ says that coin 3 is heavy, 1+ 5- that 1 is heavy and 5 light, and weights 3 1 2 what each weighs."
      />
    </Fields>
  );
  if (pasted) {
    return (
      <More label="Puzzle options" open={isAnyFilled(blankPuzzle)}>
        {usual}
        {others}
      </More>
    );
  }
  return (
    <>
      {usual}
      <More label="More options" open={isAnyFilled(rare)}>
        {others}
      </More>
    </>
  );
}

type Field = ReturnType<Form['field']> & { error?: CallError };

export const WithinField = (props: Field & { hint?: string }) => (
  <TextField {...props} label={labels.within} placeholder="weighings" numeric />
);

export const TimeLimitField = (props: Field & { hint?: string }) => (
  <TextField {...props} label={labels['time-limit']} placeholder="60" numeric />
);

export const MinimiseField = (props: Field) => (
  <div class="whole">
    <Select
      {...props}
      label={labels.minimise}
      value={props.value || 'worst'}
      options={labelled<Word<'weigh.solve', 'minimise'>>({
        worst: 'In the worst case',
        average: 'On average',
      })}
      onChange={(word) => props.onChange(word === 'worst' ? '' : word)}
    />
  </div>
);

/** A puzzle, and what is asked about it. */
export const blankProblem = { ...blankPuzzle, coins: '9', within: '', minimise: '', opening: '' };

interface ProblemFieldsProps extends Pick<PuzzleFieldsProps, 'error' | 'children' | 'further'> {
  form: Pick<LinkedForm<keyof typeof blankProblem>, 'values' | 'field'>;
}

export function ProblemFields({ form, error, children, further = [] }: ProblemFieldsProps) {
  const { within, minimise, opening } = form.values;
  return (
    <PuzzleFields form={form} error={error} further={[within, minimise, opening, ...further]}>
      <WithinField {...form.field('within')} error={error} />
      {children}
      <MinimiseField {...form.field('minimise')} error={error} />
      <div class="whole">
        <TextField
          {...form.field('opening')}
          label={labels.opening}
          placeholder="1-4 v 5-8"
          error={error}
        />
      </div>
    </PuzzleFields>
  );
}

interface ChangePuzzleProps extends Pick<PuzzleFieldsProps, 'form' | 'error'> {
  /** Makes a change, and clears the work that it outdates. */
  startOver: (change: () => void) => void;
}

/** For a screen on which the scale comes first. */
export function ChangePuzzle({ form, error, startOver }: ChangePuzzleProps) {
  const field: Form['field'] = (name) => ({
    ...form.field(name),
    onChange: (value) => startOver(() => form.field(name).onChange(value)),
  });
  return (
    <More label="Change the puzzle">
      <div class="card stack weigh-changing">
        <PuzzleFields form={{ ...form, field }} error={error} adaptive />
      </div>
    </More>
  );
}

/** The options that are set, for a link. */
export const filled = (values: Record<PuzzleField, string>): Partial<typeof values> =>
  Object.fromEntries(Object.entries(values).filter(([name, value]) => value || name === 'coins'));
