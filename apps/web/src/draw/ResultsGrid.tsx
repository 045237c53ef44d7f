// Every way that seven flips can fall, case by case, each as a tiny board. They are radio buttons,
// so the whole grid is one stop for the Tab key and the arrow keys walk through it.
import type { Survey, Try } from '../engine';
import { count } from '../ui';
import { cases, listed } from './pairsWords';

function TinyBoard({ rows, taken }: { rows: Survey['board']; taken: number[] }) {
  return (
    <svg viewBox="0 0 50 20" aria-hidden="true">
      {rows.flatMap((row, y) =>
        row.map((number, x) => {
          const marked = taken.includes(number);
          return (
            <circle
              key={number}
              class={marked ? 'taken' : ''}
              cx={5 + 10 * x}
              cy={5 + 10 * y}
              r={marked ? 4.4 : 1.5}
            />
          );
        }),
      )}
    </svg>
  );
}

export const resultInWords = (one: Try) => (one.restarts ? 'start over' : listed(one.taken));

interface ResultsGridProps {
  survey: Survey;
  picked: string;
  onPick: (flips: string) => void;
}

export function ResultsGrid({ survey, picked, onPick }: ResultsGridProps) {
  return (
    <div class="draw-results" role="radiogroup" aria-label="Every result of seven flips">
      {cases.map(({ name, opening }) => {
        const tries = survey.tries.filter((one) => one.case === name);
        const restarts = tries.filter((one) => one.restarts).length;
        return (
          <div key={name} class="draw-case">
            <p>
              <strong>{opening}</strong>{' '}
              <span class="muted">
                {count(tries.length - restarts, 'choice')}
                {restarts > 0 && `, ${count(restarts, 'restart')}`}
              </span>
            </p>
            <div class="draw-cells">
              {tries.map((one) => (
                <label key={one.flips} class={one.restarts ? 'draw-cell restart' : 'draw-cell'}>
                  <input
                    class="covering"
                    type="radio"
                    name="result"
                    aria-label={`${one.flips}: ${resultInWords(one)}`}
                    checked={one.flips === picked}
                    onChange={() => onPick(one.flips)}
                  />
                  {one.restarts ? (
                    <span aria-hidden="true">again</span>
                  ) : (
                    <TinyBoard rows={survey.board} taken={one.taken} />
                  )}
                  <small aria-hidden="true">{one.flips}</small>
                </label>
              ))}
            </div>
          </div>
        );
      })}
    </div>
  );
}
