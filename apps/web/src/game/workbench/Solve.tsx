import { labels, useCall, useTask, type Block, type SolvedGame } from '../../engine';
import { href, useLinkedForm } from '../../link';
import {
  Actions,
  Button,
  Card,
  Choice,
  Columns,
  Current,
  DocumentView,
  JobStatus,
  printHtml,
  Status,
  Tick,
} from '../../ui';
import { DealButton } from '../DealButton';
import { TableView } from '../TableView';
import { CoinFields, players, useCoinFields } from './CoinFields';

/** The library's document, less its verdict and its plain-text board, which stand above it. */
function explanation({ document, table, verdict }: SolvedGame): Block[] {
  return document.flatMap((block, index) => {
    if (index === 1 && block.kind === 'listing' && table) return [];
    if (index > 0 || block.kind !== 'paragraph') return [block];
    return [{ ...block, text: block.text.replace(verdict, '').trim() }];
  });
}

function onlyGame({ json }: SolvedGame) {
  if (!json.games) return json;
  return json.games.length === 1 ? json.games[0] : undefined;
}

export function Solve() {
  const coins = useCoinFields('5 1 1 10 1 1');
  const form = useLinkedForm({ against: 'optimal', best: '', openings: '', table: '' });
  const request = {
    ...coins.request,
    against: form.values.against,
    'best-game': Boolean(form.values.best),
    openings: Boolean(form.values.openings),
    table: Boolean(form.values.table),
  };
  const job = useCall('game.solve', request, coins.settler);
  const page = useTask();
  const print = () =>
    page.start('game.solve', { ...request, format: 'html' }, ({ saved }) =>
      printHtml(saved.html ?? ''),
    );
  const solved = job.value;
  const game = solved && onlyGame(solved);
  const { file } = coins.dropped;
  const toPlay = {
    ...Object.fromEntries(Object.entries(coins.values).filter(([, value]) => value)),
    ...(file && {
      file: file.base64,
      'file-name': file.name,
      encoding: file.encoding || undefined,
    }),
    against: form.values.against,
  };
  return (
    <Columns narrowFirst>
      <Card>
        <CoinFields coins={coins} job={job} />
        <Choice
          {...form.field('against')}
          label={labels.against}
          options={players.filter(([name]) => name !== 'parity')}
        />
        <Tick {...form.field('best')} label={labels['best-game']} />
        <Tick {...form.field('openings')} label={labels.openings} />
        <Tick {...form.field('table')} label="Show the textbook table" />
        <Actions>
          <DealButton count={12}>Deal random coins</DealButton>
        </Actions>
      </Card>
      <div class="stack compact">
        <JobStatus job={job} fields={['coins']} />
        <Current job={job}>
          <div class="game-verdict">
            <Status>{solved?.verdict}</Status>
          </div>
          {solved && (
            <Card>
              {solved.table && <TableView table={solved.table} hint={game?.best_move} />}
              <DocumentView blocks={explanation(solved)} />
              <Actions>
                <Button onClick={print}>Print</Button>
                {game && (
                  <a class="button" href={href('game', 'match', toPlay)}>
                    Play these coins
                  </a>
                )}
              </Actions>
              <JobStatus job={page} />
            </Card>
          )}
        </Current>
      </div>
    </Columns>
  );
}
