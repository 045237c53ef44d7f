// The board of the pairs procedure, with a marker on each number that has been taken.
import type { Survey } from '../engine';
import { listed, pairNames } from './pairsWords';

interface BoardProps {
  rows: Survey['board'];
  taken: number[];
  /** The numbers that tails and heads would take next. */
  between?: number[];
  /** Shows the two flips that name each pair. */
  naming?: boolean;
}

export function Board({ rows, taken, between = [], naming }: BoardProps) {
  const columns = (rows.at(-1) ?? []).map((_, column) =>
    rows.flatMap((row) => row.slice(column, column + 1)).filter(Boolean),
  );
  const label = taken.length > 0 ? `markers on ${listed(taken)}` : 'no markers yet';
  return (
    <div
      class="draw-board"
      role="img"
      aria-label={`The board: four pairs and the 9, with ${label}`}
    >
      {columns.map((numbers, column) => (
        <div key={column} class={`draw-column ${numbers.length > 1 ? 'pair' : ''}`}>
          {numbers.map((number) => {
            const face = ['T', 'H'][between.indexOf(number)];
            return (
              <span
                key={number}
                class={`draw-number ${taken.includes(number) ? 'taken' : ''} ${face ? 'at-stake' : ''}`}
              >
                {number}
                {face && <small>{face}</small>}
              </span>
            );
          })}
          <span class={`draw-pair-name ${naming ? 'naming' : ''}`}>
            {numbers.length > 1 && (naming ? pairNames[column] : `pair ${column + 1}`)}
          </span>
        </div>
      ))}
    </div>
  );
}
