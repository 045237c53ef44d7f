import { useCall, type Opening } from '../../engine';
import { count, JobStatus, Note, Question } from '../../ui';
import { useGame } from '../game';
import { Play } from '../Play';
import { happening } from '../results';
import { nameOf, OpeningExplorer, worstOf } from './openings';
import { Heap } from './Heap';

const puzzle = { coins: '8', direction: 'heavier' };

function comment(opening: Opening): string {
  const { result, suspects, needs } = worstOf(opening);
  const waste = opening.split.some((one) => one.suspects.count === '0')
    ? 'The pans cannot balance. '
    : '';
  return (
    `${waste}At worst ${happening(result)}, leaving ${count(suspects.count, 'suspect')}. ` +
    `They need ${count(needs, 'more weighing')}, which makes ${opening.weighings} in all.`
  );
}

export function Eight() {
  const job = useCall('lesson.openings', puzzle);
  const game = useGame(puzzle);
  if (!job.value) return <JobStatus job={job} />;
  const { fewest, reach, openings } = job.value;
  return (
    <Question
      id="answer"
      picture={<Heap coins={Number(puzzle.coins)} />}
      prompt={`Now there are ${puzzle.coins} coins, one of them heavy, and you have ${count(fewest, 'weighing')}. How do you start?`}
      choices={openings.map((opening) => ({
        label: nameOf(opening),
        right: opening.weighings === fewest,
        why: comment(opening),
      }))}
    >
      <Note title="Halving is the trap.">
        With every coin on the scale, the pans can never balance, so one of the {reach[1]} results
        is thrown away. The coins that stay on the table are a group too, and the scale tests them
        for free.
      </Note>
      <OpeningExplorer openings={openings} initial={openings.length} comment={comment} />
      <h2>Now beat the scale</h2>
      <Play game={game} />
    </Question>
  );
}
