// The pairs procedure, flip by flip, with a real coin or a simulated one.
import { useCall, type Followed } from '../engine';
import { useLinked } from '../link';
import { Actions, Button, JobStatus, Stage, Status } from '../ui';
import { Board } from './Board';
import { Flips } from './Flips';
import { account, instruction, listed, namesAPair } from './pairsWords';

const flipsInATry = 7;
import type { Reading } from './survey';

export function usePairs(reading: Reading, opening = '') {
  const [flips, setFlips] = useLinked('flips', opening);
  const job = useCall('lesson.follow', { reading, flips });
  const steps = job.value?.steps ?? [];
  const thisTry = steps.slice(steps.findLastIndex((step) => step.restarts) + 1);
  return { job, flips, setFlips, opening, steps, thisTry };
}

export type Pairs = ReturnType<typeof usePairs>;

const simulatedFlip = () => ((crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) < 128 ? 'T' : 'H');

function Commentary({ chosen, waiting, steps }: Followed) {
  if (chosen) return <strong>The draw is {listed(chosen)}.</strong>;
  if (!waiting) return null;
  const latest = waiting.flips.length === waiting.carried ? steps.at(-1) : undefined;
  return (
    <>
      {latest && `${account(latest)} `}
      {latest && waiting.carried > 0 && 'The last flip counts as the first of the new try. '}
      {instruction(waiting)}
    </>
  );
}

export function PairsStage({ pairs }: { pairs: Pairs }) {
  const { job, flips, setFlips, thisTry } = pairs;
  const followed = job.value;
  const waiting = followed?.waiting;
  const flip = (face: string) => setFlips(flips + face);
  const shown = [...thisTry, waiting].map((step) => step?.flips ?? '').join('');
  return (
    <Stage>
      <div class="draw-stage">
        <Flips flips={shown} places={flipsInATry} />
        {followed && (
          <Board
            rows={followed.board}
            taken={followed.chosen ?? thisTry.flatMap((step) => step.taken)}
            between={waiting?.fork?.between}
            naming={namesAPair(waiting)}
          />
        )}
        <div class="draw-commentary">
          <Status>{followed && <Commentary {...followed} />}</Status>
        </div>
        <JobStatus job={job} />
        <Actions>
          <Button disabled={!waiting} onClick={() => flip('H')}>
            Heads
          </Button>
          <Button disabled={!waiting} onClick={() => flip('T')}>
            Tails
          </Button>
          <Button kind="primary" disabled={!waiting} onClick={() => flip(simulatedFlip())}>
            Flip for me
          </Button>
        </Actions>
        <Actions>
          <Button
            kind="quiet"
            disabled={flips === ''}
            onClick={() => setFlips(flips.slice(0, followed?.used).slice(0, -1))}
          >
            Undo
          </Button>
          <Button
            kind="quiet"
            disabled={flips === pairs.opening}
            onClick={() => setFlips(pairs.opening)}
          >
            Start again
          </Button>
        </Actions>
      </div>
    </Stage>
  );
}
