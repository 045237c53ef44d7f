import { useState } from 'preact/hooks';
import { labels, useCall, useTask, whole } from '../../engine';
import { discarding, usePlace } from '../../link';
import {
  Asking,
  Button,
  Card,
  Columns,
  Current,
  DocumentView,
  JobStatus,
  More,
  Stage,
  Status,
} from '../../ui';
import { isByHand, throwsRequest } from './chance';
import { EntryFields, useListPreview } from './EntryFields';
import { GoalFields } from './GoalFields';
import { Jobs } from './Jobs';
import { Outcome } from './Outcome';
import { awaitsSeed, isSecret, takesRules } from './requests';
import { RuleFields } from './RuleFields';
import { ThrowFields } from './ThrowFields';
import { standing } from './ThrowPad';
import { useDrawForm, type DrawForm } from './useDrawForm';

/** The fields on view that show their own errors. Any other error is shown by the result. */
function fieldsOnView({ values: { goal, split, source } }: DrawForm) {
  const fields = ['list', 'of', 'exclude', 'where', 'rules', 'avoid', 'prize', 'reserves', 'times'];
  if (goal !== 'order') fields.push(goal === 'teams' ? split : 'count');
  return [...fields, 'procedure', 'die', source];
}

function ByDevice({ form, terms, ready }: { form: DrawForm; terms: object; ready: boolean }) {
  const { text: bits, set: setBits } = form.throws;
  const task = useTask();
  const drawNow = () =>
    task.start(form.verb, { ...terms }, ({ bytes = '' }) => {
      // A draw with one possible result uses no bits, but must still count as made.
      const keep = () => setBits(bytes || '00');
      if (bits) discarding('The earlier result was replaced.', keep);
      else keep();
    });
  const isFree = ready && !task.busy;
  return (
    <>
      <p class="muted">
        The browser's secure generator makes the throws. That is fair, but an audience has to take
        your word for it.
        {!isSecret(form.values) &&
          ' To announce a draw that others can check, decide it another way.'}
      </p>
      {/* Two buttons, so that a double tap makes one draw. */}
      <div class="answers">
        <Button kind="primary" disabled={!isFree || bits !== ''} onClick={drawNow}>
          Draw now
        </Button>
        <Button disabled={!isFree || bits === ''} onClick={drawNow}>
          Draw again
        </Button>
      </div>
      <JobStatus job={{ ...task, value: undefined }} />
    </>
  );
}

function Organiser() {
  const form = useDrawForm();
  const linked = usePlace().values;
  const { draw, verb, chance, values, settler } = form;
  const throws = form.throws.isStale ? '' : form.throws.text;
  const coin = values.source === 'flips' && { flips: whole('') };
  const cost = useCall(verb, draw && { ...draw, ...coin, cost: true }, settler);
  // Finding that it takes swaps is the slow part, so later calls are told.
  const takesSwaps = cost.fresh && cost.value?.json.method.endsWith('swaps');
  const terms = { ...draw, ...(takesSwaps && { swaps: true }) };
  const request = { ...terms, ...throwsRequest(chance, throws) };
  const mayRun =
    !awaitsSeed(values) && !form.throws.isStale && (isByHand(values.source) || throws !== '');
  const run = useCall(verb, draw && mayRun ? { ...request, format: 'json' } : null, settler);

  const error = cost.error ?? run.error;
  const preview = useListPreview(form, [error]);
  const lacksColumn = form.isTable && !values.column && !!error?.options.includes('column');
  const decided = run.value?.working === undefined ? undefined : run.value;
  const working = [cost, run].find((job) => job.slow || job.cancelled || job.error);
  const ready = cost.fresh;
  // As it arrived, so that the first throw moves nothing.
  const [hasThrows] = useState(throws !== '' || linked.has('throws'));
  return (
    <Columns endsInResult={hasThrows}>
      <div class="stack">
        <Card title="1. What to draw">
          <GoalFields form={form} error={error} />
        </Card>
        <Card
          title={values.goal === 'passphrase' ? '2. The words' : '2. Who is in the draw'}
          isPrivate
        >
          <EntryFields form={form} error={lacksColumn ? undefined : error} preview={preview} />
          {takesRules(values) && <RuleFields form={form} error={error} preview={preview.value} />}
          {cost.value?.notes[0] && <p class="muted">{cost.value.notes[0]}</p>}
        </Card>
      </div>
      <div class="stack">
        <Card title="3. What decides it" isPrivate={isSecret(values)}>
          <ThrowFields form={form} error={error} ready={ready} decided={!!decided} />
          {values.source === 'system' && <ByDevice form={form} terms={terms} ready={ready} />}
          {cost.value && !awaitsSeed(values) && (
            <More label={labels.cost}>
              <DocumentView blocks={cost.value.document} />
            </More>
          )}
        </Card>
        <Stage>
          <div class="draw-standing">
            <Status>
              {lacksColumn
                ? 'Pick the column that holds the entries.'
                : standing(run.value, chance, throws)}
            </Status>
          </div>
          {form.giveUpLost && (
            <Asking answers={[{ label: 'Go on without them', choose: form.giveUpLost }]}>
              This draw had rules, picked columns or entries to leave out, which this tab does not
              have. Give them again, or go on without them.
            </Asking>
          )}
          {!lacksColumn && (
            <JobStatus job={working ?? (run.value ? run : cost)} fields={fieldsOnView(form)} />
          )}
          <Current job={run}>
            {decided && (
              <Outcome
                order={{ verb, request }}
                drawn={decided}
                chance={chance}
                isPassphrase={values.goal === 'passphrase'}
              />
            )}
            {!decided && run.value && values.procedure && (
              <DocumentView blocks={run.value.document} />
            )}
          </Current>
        </Stage>
      </div>
    </Columns>
  );
}

export const MakeDraw = () => (usePlace().values.size === 0 ? <Jobs /> : <Organiser />);
