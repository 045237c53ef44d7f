import { labels, useCall, type Block } from '../../engine';
import { useLinkedForm } from '../../link';
import { Card, Choice, Columns, Current, DocumentView, JobStatus, TextField } from '../../ui';
import { oddsFormats, OddsPlot, SaveOdds } from '../OddsPlot';
import { players, shapes } from './CoinFields';

/** The plot makes needless the column of bars that the library draws for a terminal. */
function withoutTextBars(block: Block): Block {
  if (block.kind === 'paragraph') {
    return { ...block, text: block.text.replace('; the bars show the wins', '') };
  }
  if (block.kind !== 'table' || !block.header.at(-1)?.startsWith('0%')) return block;
  const withoutLast = (cells: string[]) => cells.slice(0, -1);
  return { ...block, header: withoutLast(block.header), rows: block.rows.map(withoutLast) };
}

export function RandomGames() {
  const form = useLinkedForm({
    lengths: '1..20',
    values: '1 5 10 25',
    shape: 'row',
    first: 'optimal',
    second: 'optimal',
    games: '10000',
    seed: '1',
  });
  const { shape, ...options } = form.values;
  const job = useCall('game.odds', {
    ...options,
    ring: shape === 'ring',
    format: oddsFormats,
  });
  const { value: odds, error } = job;
  return (
    <Columns narrowFirst>
      <Card>
        <TextField
          {...form.field('lengths')}
          label="How many coins"
          hint="A number, or a range such as 1 to 60."
          error={error}
        />
        <TextField {...form.field('values')} label={labels.values} error={error} />
        <Choice {...form.field('shape')} label="They lie in" options={shapes} />
        <Choice {...form.field('first')} label="The first player is" options={players} />
        <Choice {...form.field('second')} label={labels.against} options={players} />

        <TextField
          {...form.field('games')}
          label={labels.games}
          hint="Leave it empty to play every deal, where there are few enough."
          numeric
          error={error}
        />
        <TextField {...form.field('seed')} label="Seed" numeric error={error} />
      </Card>
      <div class="stack compact">
        <JobStatus job={job} fields={['lengths', 'values', 'games', 'seed']} />
        {odds && (
          <Current job={job}>
            <Card>
              {odds.points.length > 1 && <OddsPlot points={odds.points} />}
              <DocumentView blocks={odds.document.map(withoutTextBars)} />
              <SaveOdds odds={odds} />
            </Card>
          </Current>
        )}
      </div>
    </Columns>
  );
}
