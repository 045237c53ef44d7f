import { labels, useCall } from '../../engine';
import { useLinkedForm, usePlace } from '../../link';
import { Card, Columns, Current, DocumentView, JobStatus, Note, TextField } from '../../ui';
import { CoinFields, useCoinFields } from './CoinFields';

const example = { coins: '5 10 1 1', moves: '1, 2, 4, 3' };

export function Review() {
  const coins = useCoinFields(example.coins);
  // The example's moves go with the example's coins.
  const { values } = usePlace();
  const isExample = !values.has('coins') && !values.has('file');
  const form = useLinkedForm({ moves: isExample ? example.moves : '' });
  const { moves } = form.values;
  const job = useCall(
    'game.review',
    moves.trim() ? { ...coins.request, moves } : null,
    coins.settler,
  );
  return (
    <Columns narrowFirst>
      <Card>
        <CoinFields coins={coins} job={job} />
        <TextField
          {...form.field('moves')}
          label={labels.moves}
          hint="Each coin's place from 1, or L and R. The game need not be finished."
          error={job.error}
        />
      </Card>
      <div class="stack compact">
        {!moves.trim() && <Note title="No moves yet.">Type them in, and each is graded here.</Note>}
        <JobStatus job={job} fields={['coins', 'moves']} />
        {job.value && (
          <Current job={job}>
            <Card>
              <DocumentView blocks={job.value.document} />
            </Card>
          </Current>
        )}
      </div>
    </Columns>
  );
}
