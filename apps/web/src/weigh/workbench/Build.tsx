// A pupil builds a whole tree by tapping. The link holds it as the text that Check and Mark read.
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { useCall, useTask, type Built } from '../../engine';
import { currentFragment, discarding, fragmentFor, hrefWith } from '../../link';
import { useLinked, useLinkedForm, useStartOver } from '../../link';
import { Actions, Button, Card, Columns, count, Current, More, ShareButton } from '../../ui';
import { download, JobStatus, Note, Stage, Status, TextField, toneOf } from '../../ui';
import { loadValues, useLoad } from '../load';
import { Loader, LoadStatus } from '../Loader';
import { happening } from '../results';
import { Chips, WholeTree } from '../trees';
import { Story } from './Gallery';
import { Counterexample, Verdict } from './pieces';
import { blankPuzzle, ChangePuzzle, filled, WithinField } from './PuzzleFields';

function Branch({ built: { at, board }, within }: { built: Built; within: string }) {
  const results = at.split('.').filter(Boolean).map(happening);
  return (
    <div class="weigh-branch">
      <h2>{at ? `If ${results.join(', and then ')}` : `The first ${board.step}`}</h2>
      <span class="muted">{count(board.suspects.count, board.noun)}</span>
      <Chips suspects={board.suspects} />
      {within && results.length >= Number(within) && (
        <Note tone="bad" title={`No ${board.step} is left.`}>
          You may take only {within}. Tap an earlier box in your tree, and try another there.
        </Note>
      )}
    </div>
  );
}

function Trial({
  strategy,
  within,
  isWhole,
}: {
  strategy: string;
  within: string;
  isWhole: boolean;
}) {
  const [tried, setTried] = useLinked('tried', '');
  const job = useCall('weigh.check', tried || isWhole ? { strategy, within } : null);
  const checked = job.value;
  return (
    <Card title="Does it always work?">
      {!isWhole && !tried && (
        <Actions>
          <Button onClick={() => setTried('yes')}>Try to defeat it</Button>
        </Actions>
      )}
      <JobStatus job={job} />
      <Current job={job}>
        <Verdict tone={checked && toneOf(checked.json.valid)} of={checked?.document} />
        {checked && <Counterexample checked={checked} />}
      </Current>
    </Card>
  );
}

function HandIn({ strategy }: { strategy: string }) {
  const [typed, setName] = useLinked('name', '');
  const name = typed.replaceAll('#', '').trim();
  return (
    <Card title="Hand it in">
      <div class="weigh-short-field">
        <TextField
          name="name"
          label="Your name"
          hint="Give it first. Then send your teacher the file."
          value={typed}
          onChange={setName}
        />
      </div>
      <Actions>
        <Button
          disabled={!name}
          onClick={() => download(`${name}.txt`, `Name: ${name}\n${strategy}`)}
        >
          Save it as a file
        </Button>
        <ShareButton
          fragment={currentFragment}
          name={name}
          disabled={!name}
          holds="Your teacher gets your name and your tree."
        >
          Send it another way
        </ShareButton>
      </Actions>
    </Card>
  );
}

interface SetForClassProps {
  setting: Record<string, string | undefined>;
  children: ComponentChildren;
}

const SetForClass = ({ setting, children }: SetForClassProps) => (
  <More label="Set this puzzle for a class">
    <p>
      Each pupil builds a tree for it and hands that in. Keep what you share: to mark on another
      day, put it in Mark with their work.
    </p>
    <div class="weigh-short-field">{children}</div>
    <Actions>
      <ShareButton
        fragment={() => fragmentFor('weigh', 'build', setting)}
        name="puzzle"
        holds="Your class gets the puzzle, and nothing of your tree."
      >
        Share the puzzle
      </ShareButton>
      <a class="button" href={hrefWith('weigh', 'mark', { ...cleared, ...setting })}>
        Mark their work
      </a>
    </Actions>
  </More>
);

const cleared = Object.fromEntries(Object.keys(blankPuzzle).map((name) => [name, undefined]));

export function Build() {
  const form = useLinkedForm({ ...blankPuzzle, coins: '9' });
  const { values, set, field } = useLinkedForm({ strategy: '', at: '', tried: '', within: '' });
  const startOver = useStartOver('Your tree was cleared.', [
    'strategy',
    'at',
    'tried',
    ...loadValues,
  ]);
  const puzzle = filled({ ...form.values, planned: '' });
  const request = { ...puzzle, strategy: values.strategy, at: values.at };
  const job = useCall('lesson.build', request);
  const editing = useTask();
  const built = job.value;
  const load = useLoad(puzzle, built?.board);
  const stage = useRef<HTMLDivElement>(null);
  const isIdle = job.fresh && !editing.busy;

  const goTo = (at: string) => {
    set({ at });
    load.reset();
  };
  const edit = (change: { weighing: string } | { prune: true }) =>
    editing.start('lesson.build', { ...request, ...change }, ({ strategy, at, open }) => {
      const apply = () => {
        set({ strategy: open.includes('') ? '' : strategy, tried: '' });
        goTo('prune' in change ? at : (open[0] ?? at));
      };
      if (built?.load) discarding('That branch was taken off your tree.', apply);
      else apply();
    });
  const pick = (at: string) => {
    goTo(at);
    stage.current?.scrollIntoView({ block: 'nearest' });
  };

  return (
    <>
      <Story puzzle={puzzle} />
      <p class="lead">
        {built &&
          `${built.board.description} Say what to ${built.board.step === 'test' ? 'test' : 'weigh'} after every result${values.within && `, and finish within ${count(values.within, built.board.step)}`}.`}
      </p>
      <Columns>
        <div class="stack">
          <Stage>
            {built && (
              <div class="weigh-board" ref={stage}>
                <Branch built={built} within={values.within} />
                <Loader board={built.board} load={load} />
                <Actions>
                  <Button
                    kind="primary"
                    disabled={!isIdle || !load.isReady}
                    onClick={() => edit({ weighing: load.text })}
                  >
                    Put it in the tree
                  </Button>
                  <Button disabled={!isIdle || !built.load} onClick={() => edit({ prune: true })}>
                    Cut off
                  </Button>
                  <Button kind="quiet" disabled={load.isEmpty} onClick={() => load.swap()}>
                    Clear
                  </Button>
                </Actions>
                <Status>
                  {built.load && load.isEmpty ? (
                    <p>
                      This branch has its {built.board.step}. A new one replaces it, and all below
                      it.
                    </p>
                  ) : (
                    <LoadStatus board={built.board} load={load} />
                  )}
                </Status>
              </div>
            )}
            <JobStatus job={job} fields={Object.keys(blankPuzzle)} />
            <JobStatus job={editing} />
          </Stage>
          {values.strategy && <Trial {...values} isWhole={built?.open.length === 0} />}
        </div>
        <div class="stack">
          {built && (
            <Card title="Your tree">
              <Current job={job}>
                <WholeTree root={built.tree} picking={{ at: built.at, onPick: pick }} />
              </Current>
              <Status>
                {built.open.length > 0
                  ? `${count(built.open.length, 'branch', 'branches')} to go. Tap a box to work on it.`
                  : 'Every branch ends in an answer.'}
              </Status>
            </Card>
          )}
          {values.strategy && <HandIn strategy={values.strategy} />}
          <ChangePuzzle form={form} error={job.error} startOver={startOver} />
          <SetForClass setting={{ ...puzzle, within: values.within || undefined }}>
            <WithinField {...field('within')} hint="If you like, the most that a tree may take." />
          </SetForClass>
        </div>
      </Columns>
    </>
  );
}
