import { useCall, type Odds, type Point } from '../../engine';
import { useLinked } from '../../link';
import { count, JobStatus, Question, Stage } from '../../ui';
import { oddsFormats, OddsPlot, percent, SaveOdds } from '../OddsPlot';

const longest = 60;
const gamesEach = 10_000;

function Figure({ point }: { point: Point }) {
  return (
    <p class={`game-figure ${point.coins % 2 === 0 ? 'even' : 'odd'}`}>
      <span>With {count(point.coins, 'coin')} the first player wins</span>{' '}
      <strong>{percent(point.wins)}</strong> <span>and loses {percent(point.losses)}</span>
    </p>
  );
}

function Experiment({ odds }: { odds: Odds }) {
  const { points } = odds;
  const [length, setLength] = useLinked('length', '50');
  const pair = points.filter(
    ({ coins }) => coins === Number(length) || coins === Number(length) + 1,
  );
  return (
    <Stage>
      <OddsPlot points={points} marked={pair.map((point) => point.coins)} />
      <label class="game-slider">
        Compare other lengths
        <input
          type="range"
          min={2}
          max={longest - 2}
          step={2}
          value={length}
          aria-valuetext={pair.map((point) => point.coins).join(' against ')}
          onInput={(event) => {
            setLength(event.currentTarget.value);
          }}
        />
      </label>
      <div class="game-figures" aria-live="polite">
        {pair.map((point) => (
          <Figure key={point.coins % 2} point={point} />
        ))}
      </div>
      <SaveOdds odds={odds} />
    </Stage>
  );
}

export function OneMoreCoin() {
  const job = useCall('game.odds', {
    lengths: `1..${longest}`,
    games: String(gamesEach),
    format: oddsFormats,
  });
  return (
    <>
      <p class="lead">
        Deal 50 coins at random, each worth 1, 5, 10 or 25. Thanks to parity, the first player
        cannot lose. Now add one more coin, which the first player gets to keep.
      </p>
      <Question
        id="q"
        prompt="With 51 coins and best play on both sides, what happens to the first player?"
        picture={
          <div class="game-one-more" role="img" aria-label="Fifty coins, and one more">
            {Array.from({ length: 51 }, (_, index) => (
              <span key={index} />
            ))}
          </div>
        }
        choices={[
          { label: 'Nearly always wins', why: 'The extra coin is worth less than it seems.' },
          {
            label: 'Wins about half the time',
            why: 'That is so on short rows, but not on long ones.',
          },
          { label: 'Usually loses', right: true, why: 'One more coin turns the game round.' },
        ]}
      >
        <JobStatus job={job} />
        {job.value && <Experiment odds={job.value} />}
        <p>
          The extra coin is worth 25 at most, however long the row. The right to choose between odd
          and even, again and again, is worth more the longer the row is, and on an odd row it
          belongs to the second player.
        </p>
        <p class="muted">
          Each bar is an estimate from {count(gamesEach, 'random row')}, dealt and solved just now
          in your browser.
        </p>
      </Question>
    </>
  );
}
