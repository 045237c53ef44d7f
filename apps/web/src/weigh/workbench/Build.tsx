// A pupil builds a whole tree by tapping. The link holds it as the text that Check and Mark read.
import { useRef } from 'preact/hooks';
import { useCall, useTask, type Built } from '../../engine';
import { currentLink, discarding, useLinked, useLinkedForm, useStartOver } from '../../link';
import { Actions, Button, Card, Columns, CopyButton, count, Current } from '../../ui';
import { download, JobStatus, Stage, Status, TextField, toneOf } from '../../ui';
import { loadValues, useLoad } from '../load';
import { Loader, LoadStatus } from '../Loader';
import { happening } from '../results';
import { Chips, WholeTree } from '../trees';
import { Counterexample, Verdict } from './pieces';
import { blankPuzzle, ChangePuzzle, filled, WithinField } from './PuzzleFields';

function Branch({ built: { at, board } }: { built: Built }) {
  const results = at.split('.').filter(Boolean).map(happening);
  return (
    <div class="weigh-branch">
      <h2>{at ? `If ${results.join(', and then ')}` : `The first ${board.step}`}</h2>
      <span class="muted">{count(board.suspects.count, board.noun)}</span>
      <Chips suspects={board.suspects} />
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
  const [name, setName] = useLinked('name', '');
  return (
    <Card title="Hand it in">
      <div class="weigh-short-field">
        <TextField name="name" label="Your name" value={name} onChange={setName} />
      </div>
      <Actions>
        <CopyButton text={currentLink} done="Link copied. Send it to your teacher.">
          Copy its link
        </CopyButton>
        <Button onClick={() => download(`${name.trim() || 'strategy'}.txt`, strategy)}>
          Save it as a file
        </Button>
      </Actions>
    </Card>
  );
}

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
      <p class="lead">
        {built &&
          `${built.board.description} Say what to weigh after every result${values.within && `, and finish within ${values.within}`}.`}
      </p>
      <Columns>
        <Stage>
          {built && (
            <div class="weigh-board" ref={stage}>
              <Branch built={built} />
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
                    This branch has its {built.board.step}. A new one replaces it, and all below it.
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
          <ChangePuzzle form={form} error={job.error} startOver={startOver}>
            <WithinField {...field('within')} />
          </ChangePuzzle>
        </div>
      </Columns>
      {values.strategy && (
        <Columns>
          <Trial {...values} isWhole={built?.open.length === 0} />
          <HandIn strategy={values.strategy} />
        </Columns>
      )}
    </>
  );
}
