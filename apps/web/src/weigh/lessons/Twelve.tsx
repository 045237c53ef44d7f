import { useCall } from '../../engine';
import { Card, count, JobStatus, More, Note, Question } from '../../ui';
import { useGame } from '../game';
import { Play } from '../Play';
import { BestTree } from './BestTree';
import { nameOf, worstOf } from './openings';
import { Heap } from './Heap';

const puzzle = { coins: '12', direction: 'unknown' };

export function Twelve() {
  const job = useCall('lesson.openings', puzzle);
  const game = useGame(puzzle);
  if (!job.value) return <JobStatus job={job} />;
  const { cases, fewest, reach, openings } = job.value;
  const room = reach[fewest - 1] ?? 0;
  return (
    <Question
      id="answer"
      picture={<Heap coins={Number(puzzle.coins)} />}
      prompt={`One of ${puzzle.coins} coins is fake, and it may be heavy or light. You have ${count(fewest, 'weighing')} to name it and say which. How do you start?`}
      choices={openings.slice(2).map((opening) => ({
        label: nameOf(opening),
        right: opening.weighings === fewest,
        why: `At worst that leaves ${worstOf(opening).suspects.count} of the ${cases} cases, and the other ${count(fewest - 1, 'weighing')} can tell ${room} apart.`,
      }))}
    >
      <Play game={game}>
        <Note title="A tilt now has two explanations.">
          The fake may be a heavy coin on the low pan (+) or a light one on the high pan (−). So
          count cases, not coins: there are {cases}, and {count(fewest, 'weighing')} can end in{' '}
          {reach[fewest]} ways. Keep the three branches even. Coins that you have cleared may go
          back on the scale to help.
        </Note>
      </Play>
      <Card>
        <More label="Show a whole strategy" open={!!game.played?.answer}>
          <BestTree puzzle={puzzle} />
        </More>
      </Card>
    </Question>
  );
}
