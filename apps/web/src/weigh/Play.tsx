// The scale to play on, beside the decision tree that grows from the game.
import type { ComponentChildren } from 'preact';
import { labels, type Weighed } from '../engine';
import { discarding } from '../link';
import { Actions, Button, capitalised, Card, Columns, count } from '../ui';
import { JobStatus, Note, Stage, Status } from '../ui';
import type { Game } from './game';
import { Loader, LoadStatus } from './Loader';
import { happening } from './results';
import { GrowingTree } from './trees';

interface Playing {
  game: Game;
  played: Weighed;
}

function slip({ misstep, board: { step } }: Weighed) {
  if (!misstep || misstep.left === 0) return '';
  const need =
    misstep.needs > 0
      ? `They need ${count(misstep.needs, `more ${step}`)}, and you had ${misstep.left}.`
      : '';
  return `It slipped away at ${step} ${misstep.turn}, which left ${count(misstep.cases, 'case')}. ${need}`;
}

function NoHint({ game, played }: Playing) {
  const { misstep, board } = played;
  if (!misstep)
    return <Note title="No hint.">A {board.step} that is sure to win was not quick to find.</Note>;
  const back = () => discarding('The game was wound back.', () => game.backTo(misstep.turn));
  return (
    <Note title={`No ${board.step} can win from here.`}>
      <p>{slip(played)}</p>
      <Button onClick={back}>
        Undo {board.step} {misstep.turn}
      </Button>
    </Note>
  );
}

function Commentary({ game, played }: Playing) {
  const { answer, defeat, board, turns } = played;
  const again = <Button onClick={game.restart}>Play again</Button>;
  if (answer) {
    return (
      <Note
        tone="good"
        title={board.hasClaim ? 'Proved: no other case fits.' : `Found: ${answer}.`}
      >
        <p>You took {count(turns.length, board.step)}, with no help from luck.</p>
        {again}
      </Note>
    );
  }
  if (defeat) {
    return (
      <Note tone="bad" title={board.hasClaim ? 'Not proved.' : 'The scale wins.'}>
        <p>
          {defeat.rivals.length === 2
            ? `${board.hasClaim ? 'A sceptic' : 'You'} cannot tell whether ${defeat.rivals.join(' or ')}: both fit every result.`
            : 'No one answer is right in all the cases that are left.'}{' '}
          {slip(played)}
        </p>
        {again}
      </Note>
    );
  }
  if (game.lacksHint) return <NoHint game={game} played={played} />;
  if (!game.shown) return <LoadStatus board={board} load={game.load} />;
  return (
    <p>
      <strong>{capitalised(happening(game.shown.result))}.</strong> That leaves{' '}
      {count(board.suspects.count, board.noun)}.
    </p>
  );
}

// No button ever changes its job, so a second tap cannot undo what the first one did.
const Controls = ({ game }: { game: Game }) => (
  <Actions>
    <Button kind="primary" disabled={!game.canWeigh} onClick={() => game.weigh()}>
      {game.played?.board.step === 'test' ? 'Test' : 'Weigh'}
    </Button>
    <Button disabled={!game.canUndo} onClick={game.undo}>
      Undo
    </Button>
    <Button
      kind="quiet"
      disabled={game.isOver || (game.load.isEmpty && !game.shown)}
      onClick={() => game.load.swap()}
    >
      Clear
    </Button>
    <Button kind="quiet" disabled={game.isOver || !game.job.fresh} onClick={game.takeHint}>
      {labels.guide}
    </Button>
  </Actions>
);

function tipOf({ answer, defeat, turns, board: { step } }: Weighed): string {
  if (answer) return capitalised(answer);
  return defeat ? `No ${step} is left` : `${capitalised(step)} ${turns.length + 1}?`;
}

interface PlayProps {
  game: Game;
  /** The fields that show their own errors. */
  fields?: string[];
  /** They go under the tree. */
  children?: ComponentChildren;
}

export function Play({ game, fields, children }: PlayProps) {
  const { played } = game;
  return (
    <Columns>
      <Stage>
        <div class="weigh-board">
          {played && (
            <Loader
              board={played.board}
              load={game.load}
              shown={game.shown}
              isLocked={game.isOver}
              doubted={played.defeat?.coins}
            />
          )}
          <div class="weigh-controls">
            <Controls game={game} />
            {played && (
              <span class="muted">
                {count(played.allowed - played.turns.length, played.board.step)} left
              </span>
            )}
          </div>
          <Status>{played && <Commentary game={game} played={played} />}</Status>
        </div>
        <JobStatus job={game.job} fields={fields} />
      </Stage>
      <div class="stack">
        {played && (
          <Card title="Your decision tree">
            <GrowingTree
              turns={played.turns}
              board={played.board}
              tip={tipOf(played)}
              isOver={game.isOver}
            />
          </Card>
        )}
        {children}
      </div>
    </Columns>
  );
}
