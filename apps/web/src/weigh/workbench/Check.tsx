import { useCall } from '../../engine';
import { useLinkedForm } from '../../link';
import { DocumentView, toneOf } from '../../ui';
import { Bench, Counterexample, MendableText, Overrides } from './pieces';
import { blankPuzzle, PuzzleFields, TimeLimitField, WithinField } from './PuzzleFields';

const example = `coins: 8
1 2 3 4 v 5 6 7 8
  left: 1 v 2
  right: 5 v 6
`;

export function Check() {
  const form = useLinkedForm({ ...blankPuzzle, strategy: example, within: '', 'time-limit': '' });
  const { strategy, within, 'time-limit': seconds } = form.values;
  const job = useCall('weigh.check', strategy.trim() ? form.values : null, form.settler);
  const { value: checked, error } = job;
  return (
    <Bench
      job={job}
      values={form.values}
      tone={checked && toneOf(checked.json.valid)}
      notice={
        strategy.trim() ? (
          <Overrides form={form} text={strategy} />
        ) : (
          <p class="muted">
            Type a strategy, or drop in a strategy or a proof, and it is checked here.
          </p>
        )
      }
      form={
        <>
          <MendableText
            {...form.field('strategy')}
            label="Your strategy"
            rows={8}
            error={error}
            hint="Under each weighing, indent a line for each result: left, right or balance. For a plan, just write one weighing a line. A saved proof is checked too."
          />
          <PuzzleFields form={form} error={error} further={[within, seconds]} pasted judging>
            <WithinField {...form.field('within')} error={error} />
            <TimeLimitField {...form.field('time-limit')} error={error} />
          </PuzzleFields>
        </>
      }
    >
      {checked && <Counterexample checked={checked} />}
      {checked && <DocumentView blocks={checked.document.slice(1)} />}
    </Bench>
  );
}
