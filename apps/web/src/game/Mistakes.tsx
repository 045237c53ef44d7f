// The review of a finished game: each move that gave something away, with a way back to it.
import type { Table } from '../engine';
import { Button, Note } from '../ui';
import { isPizza } from './TableView';
import type { Match } from './useMatch';

interface MistakesProps {
  match: Match;
  table: Table;
  /** Hears how many moves of the visitor's came before the mistake, and what it took. */
  onRetry: (turn: number, position: number) => void;
}

export function Mistakes({ match, table, onRetry }: MistakesProps) {
  const piece = (position: number) =>
    `${isPizza(table) ? 'slice' : 'coin'} ${position} (worth ${table.coins[position - 1]?.label})`;
  const mistakes = match.moves
    .filter((move) => move.mine)
    .flatMap(({ position, mistake }, turn) => (mistake ? [{ ...mistake, position, turn }] : []));

  const foreseen = match.job.value?.foreseen;
  const opponent = foreseen ? `the ${foreseen} player` : 'best play';

  if (mistakes.length === 0) {
    return (
      <Note tone="good" title="No mistakes">
        Every move of yours was a best one.
        {!match.result?.won && ` Against ${opponent}, nobody could have done better here.`}
      </Note>
    );
  }
  return (
    <section class="game-review">
      <h2>Where it slipped</h2>
      <ul>
        {mistakes.map((mistake) => (
          <li key={mistake.turn}>
            <p>
              <strong>
                Your move {mistake.turn + 1} gave away {mistake.loss}.
              </strong>{' '}
              Against {opponent}, {piece(mistake.position)} leads to {mistake.after}, and{' '}
              {piece(mistake.better)} to {mistake.before}.
            </p>
            <Button onClick={() => onRetry(mistake.turn, mistake.position)}>
              Retry move {mistake.turn + 1}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
