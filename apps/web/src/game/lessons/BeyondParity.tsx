import { useCall, type Comparison } from '../../engine';
import { Card, Question, Scroller } from '../../ui';
import { CoinRows } from '../CoinRows';
import { MatchView } from '../MatchView';
import { useMatch } from '../useMatch';

const trickRow = '10 5 1 5';

const useComparison = (coins: string) => useCall('lesson.habits', { coins }).value;

const strategies: [string, (row: Comparison) => { outcome: string; best: boolean } | undefined][] =
  [
    ['Take the larger end', (row) => row.greed],
    ['Parity, chosen once', (row) => row.parity?.once],
    ['Parity, chosen afresh each turn', (row) => row.parity?.afresh],
    ['Best play', (row) => row.best],
  ];

function Strategies() {
  const rows = [useComparison('5 10 1 1'), useComparison(trickRow), useComparison('5 1 1 10 1 1')];
  if (!rows.every((row) => row !== undefined)) return null;
  return (
    <Scroller label="What each strategy is sure of">
      <table class="game-strategies">
        <thead>
          <tr>
            <th scope="col">First player's strategy</th>
            {rows.map((row, index) => (
              <th key={index} scope="col">
                {row.table.coins.map((coin) => coin.label).join(', ')}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {strategies.map(([name, securedOn]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {rows.map(securedOn).map((secured, index) => (
                <td key={index} class={secured?.best ? 'best' : ''}>
                  {secured?.outcome} {secured?.best && <span class="game-best">best</span>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function Explanation({ row }: { row: Comparison }) {
  const match = useMatch({ coins: trickRow });
  return (
    <>
      <p>
        Parity promises a win by {row.parity?.once.margin}. Can you win by {row.best.margin}? You
        are free to change sides halfway.
      </p>
      <MatchView match={match} coloured />
      <p>
        After a move each, the row is even again, so you may choose afresh between odd and even.
        That helps, but the last column below shows that it is still not the best. Every simple rule
        falls short somewhere.
      </p>
      <Strategies />
    </>
  );
}

export function BeyondParity() {
  const trick = useComparison(trickRow);
  const rows = [useComparison('25 1 10 5'), trick, useComparison('5 10 1 10')];
  const names = ['Row A', 'Row B', 'Row C'];
  return (
    <>
      <p class="lead">
        Parity never loses, but does it win by as much as it could? Try these in your head.
      </p>
      {trick && rows.every((row) => row !== undefined) && (
        <>
          <div class="game-candidates">
            {rows.map((row, index) => (
              <Card key={index} title={names[index] ?? ''}>
                <CoinRows table={row.table} coloured />
                <p class="muted">Parity {row.parity?.once.outcome}.</p>
              </Card>
            ))}
          </div>
          <Question
            id="q"
            prompt="On which row can the first player do better than parity?"
            choices={rows.map((row, index) => ({
              label: names[index] ?? '',
              right: !row.parity?.once.best,
              why: `There best play ${row.best.outcome}, and parity ${row.parity?.once.outcome}.`,
            }))}
          >
            <Explanation row={trick} />
          </Question>
        </>
      )}
    </>
  );
}
