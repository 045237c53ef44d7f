import { useCall, type Deduced } from '../../engine';
import { useLinkedForm } from '../../link';
import { DocumentView } from '../../ui';
import { ScaleFigures } from '../Scale';
import { Bench, MendableText, Overrides } from './pieces';
import { blankPuzzle, PuzzleFields, TimeLimitField } from './PuzzleFields';

const example = `coins: 12
direction: unknown
1 2 3 4 > 5 6 7 8
1 2 5 = 3 4 6
`;

function toneOf({ json }: Deduced) {
  if (json.count === '0') return 'bad';
  return json.answer === null ? 'info' : 'good';
}

export function Deduce() {
  const form = useLinkedForm({ ...blankPuzzle, log: example, 'time-limit': '' });
  const { log, coins, names } = form.values;
  const isBlank = !(log + coins + names).trim();
  const job = useCall(
    'weigh.deduce',
    isBlank ? null : { ...form.values, log: [log] },
    form.settler,
  );
  const { value: deduced, error } = job;
  return (
    <Bench
      job={job}
      values={form.values}
      tone={deduced && toneOf(deduced)}
      notice={
        isBlank ? (
          <p class="muted">Type your weighings, or drop in a file, to see what they show.</p>
        ) : (
          <Overrides form={form} text={log} />
        )
      }
      form={
        <>
          <MendableText
            {...form.field('log')}
            label="Your weighings so far"
            error={error}
            hint="One a line. Write > if the left pan went down, < if the right did, and = for a balance. On one pan, write “test 1 2: yes” or “take 1 2: 1”."
          />
          <PuzzleFields form={form} error={error} further={[form.values['time-limit']]} pasted>
            <TimeLimitField {...form.field('time-limit')} error={error} />
          </PuzzleFields>
        </>
      }
    >
      {deduced && <DocumentView blocks={deduced.document.slice(1)} />}
      {deduced && <ScaleFigures scales={deduced.scales} />}
    </Bench>
  );
}
