import { useCall } from '../../engine';
import { useLinkedForm } from '../../link';
import { Card, Current, JobStatus, Question, TextField } from '../../ui';
import { CoinRows } from '../CoinRows';
import { Fusion } from '../Fusion';
import { MatchView } from '../MatchView';
import { useMatch } from '../useMatch';
import { blankReading, ReadingFields } from '../workbench/CoinFields';

const row = '5 1 1 10 1 1';
const peak = '1 10 1';

function AnyRow() {
  const form = useLinkedForm({ coins: row, ...blankReading });
  const job = useCall('lesson.habits', form.values, form.settler);
  return (
    <Card>
      <TextField {...form.field('coins')} label="Try it on any short row" error={job.error} />
      <ReadingFields field={form.field} job={job} />
      <JobStatus job={job} fields={['coins']} />
      {job.value && (
        <Current job={job}>
          <p>
            <strong>With best play, the first player {job.value.best.outcome}.</strong>
          </p>
          <Fusion blocks={job.value.why} />
        </Current>
      )}
    </Card>
  );
}

export function BestPlay() {
  const match = useMatch({ coins: row });
  const best = useCall('lesson.habits', { coins: row }).value?.best;
  const onPeak = useCall('lesson.habits', { coins: peak }).value;
  return (
    <>
      <p class="lead">
        No rule so far gets the most out of this row.
        {best && ` Best play ${best.outcome}. Can you?`}
      </p>
      <MatchView match={match} />
      {onPeak && (
        <Question
          id="q"
          prompt="These three lie side by side in that row. Who does well out of them?"
          picture={
            <div class="game-inset">
              <CoinRows table={onPeak.table} />
            </div>
          }
          choices={[
            {
              label: 'Whoever takes one of them first',
              why: 'The first to be taken is a small one, and that uncovers the large one.',
            },
            {
              label: 'The other player',
              right: true,
              why: `On those three alone, whoever starts ${onPeak.best.outcome}.`,
            },
          ]}
        >
          <p>
            So the three behave like a single coin worth {onPeak.best.margin}, which nobody wants.
            Swap them for that coin, and the row is shorter but the margin is the same. Go on until
            no such peak is left, and what remains is easy. This finds the largest margin of any
            row, however long.
          </p>
          <AnyRow />
        </Question>
      )}
    </>
  );
}
