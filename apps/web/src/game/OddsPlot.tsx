// The first player's chance of winning, one bar for each length of row. The bars rise in turn.
import type { Odds, Point } from '../engine';
import { Actions, Button, download } from '../ui';

const percentFormat = new Intl.NumberFormat('en', { style: 'percent', maximumFractionDigits: 2 });
export const percent = (share: number) => percentFormat.format(share);

interface OddsPlotProps {
  points: Point[];
  /** The lengths to pick out. */
  marked?: number[];
}

/** Up to so many bars each have room for their value. */
const mostLabelled = 6;

/** The lengths that are named under the bars are its multiples. */
const tickStep = (bars: number) =>
  [1, 2, 5, 10, 20, 50, 100].find((step) => bars <= 10 * step) ?? 200;

export function OddsPlot({ points, marked = [] }: OddsPlotProps) {
  const described = (
    marked.length > 0 ? points.filter(({ coins }) => marked.includes(coins)) : points.slice(-2)
  ).map((point) => `${percent(point.wins)} with ${point.coins} coins`);
  return (
    <figure class="game-plot">
      <figcaption>
        <strong>How often the first player wins</strong>
        <span class="game-key even">even</span>
        <span class="game-key odd">odd</span>
      </figcaption>
      <div
        class="game-plot-area"
        role="img"
        aria-label={`A bar for each number of coins: ${described.join(', and ')}.`}
      >
        {[0, 0.5, 1].map((share) => (
          <span key={share} class="game-plot-rule" style={{ '--share': share }}>
            <span>{percent(share)}</span>
          </span>
        ))}
        {points.map(({ coins, wins }, index) => (
          <span
            key={coins}
            class={`game-bar ${coins % 2 === 0 ? 'even' : 'odd'} ${marked.includes(coins) ? 'marked' : ''}`}
            style={{ '--share': wins, '--turn': index / points.length }}
          >
            {points.length <= mostLabelled && <strong>{percent(wins)}</strong>}
            {coins % tickStep(points.length) === 0 && <span>{coins}</span>}
          </span>
        ))}
      </div>
      <p class="game-plot-axis" aria-hidden="true">
        number of coins
      </p>
    </figure>
  );
}

/** What a request needs for `SaveOdds`. */
export const oddsFormats = ['svg', 'csv'] as const;

export const SaveOdds = ({ odds: { saved } }: { odds: Odds }) => (
  <Actions>
    <Button onClick={() => download('odds.csv', saved.csv ?? '')}>Save the table</Button>
    <Button onClick={() => download('odds.svg', saved.svg ?? '')}>Save the plot</Button>
  </Actions>
);
