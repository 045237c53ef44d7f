// A class's strategies, as files, links or codes. They are other people's work, so they stay in this
// tab and out of its link.
import { useMemo } from 'preact/hooks';
import { labels, useCall, type Marks } from '../../engine';
import { hrefAsLeft, useLinked, useLinkedForm, useStartOver, type Privacy } from '../../link';
import { packed, unpacked } from '../../link/files';
import { Actions, Asking, Button, CopyButton, DocumentView, download } from '../../ui';
import { inWords, More, Note, printHtml, TextArea, Tick } from '../../ui';
import { ClassFiles } from './ClassFiles';
import { hasPuzzle, openTerms, readHandedIn, type Terms, type Work } from './handedIn';
import { Bench } from './pieces';
import { blankPuzzle, PuzzleFields, TimeLimitField, WithinField } from './PuzzleFields';

export const markPrivacy: Privacy = (name) =>
  name === 'links' || name === 'files' ? 'tab' : undefined;

const inLabels = (terms: Terms) =>
  Object.entries(terms)
    .map(([name, value]) => `${labels[name as keyof Terms]}: ${value.slice(0, 30)}`)
    .join(', ');

const GiveBack = ({ marks }: { marks: Marks }) => (
  <>
    <h2>Give the marks back</h2>
    <p>Each pupil gets their own mark and its reason, and nobody else’s.</p>
    <Actions>
      <Button onClick={() => printHtml(marks.saved.slips ?? '')}>Print a slip for each</Button>
    </Actions>
    <More label="Or send each a message">
      <Actions>
        {marks.slips.map(({ name, text }, index) => (
          <CopyButton
            key={index}
            text={() => `${name}: ${text}`}
            done={`The mark for ${name} is copied.`}
          >
            <span>
              Copy the mark for <bdi>{name}</bdi>
            </span>
          </CopyButton>
        ))}
      </Actions>
    </More>
  </>
);

const noTerms = { ...blankPuzzle, within: '' };

/** It is asked about, since a pupil too may send a puzzle with no tree. */
function SharedPuzzle(props: { puzzle: Work; set: Terms; onSet: (terms: Terms) => void }) {
  const { name, terms } = props.puzzle;
  const replace = useStartOver('The puzzle options were replaced.', Object.keys(noTerms));
  const whole = { ...noTerms, ...terms };
  const isSet = Object.entries(whole).every(
    ([key, value]) => props.set[key as keyof Terms] === value,
  );
  const news = (
    <>
      <bdi>{name}</bdi> holds a puzzle and no tree ({inLabels(terms)}).
    </>
  );
  if (isSet) return <p class="muted">{news} All are marked for it.</p>;
  const choose = () => replace(() => props.onSet(whole));
  return (
    <Asking answers={[{ label: 'Mark all for it', choose }]}>
      {news} If it is not the one that you set, remove it.
    </Asking>
  );
}

export function Mark() {
  const form = useLinkedForm({ ...noTerms, 'time-limit': '', settled: '' });
  const { settled, ...set } = form.values;
  const [links, setLinks] = useLinked('links', '');
  const [kept, keep] = useLinked('files', '');
  const files = useMemo(() => unpacked(kept), [kept]);
  const { plainFiles, works, puzzles, faulty } = useMemo(
    () => readHandedIn(files, links),
    [files, links],
  );
  const strategy = [...plainFiles, ...works.map(({ name, text }) => ({ name, text }))];
  // A class is marked on one set of terms, and a pupil's link does not get to pick it for the rest.
  const open = settled
    ? []
    : openTerms([...plainFiles.map(() => ({})), ...works.map(({ terms }) => terms)], set);
  // A puzzle that is on offer answers that question too.
  const isOnOffer = puzzles.length > 0 && !hasPuzzle(set);
  const isInDoubt = isOnOffer || open.length > 1;
  const [agreed = {}] = isInDoubt ? [] : open;
  const job = useCall(
    'weigh.check',
    strategy.length > 0 && !isInDoubt
      ? { ...set, ...agreed, strategy, marks: true, format: ['html', 'csv'], slips: 'slips.html' }
      : null,
    form.settler,
  );
  const { value: marks, error } = job;
  return (
    <Bench
      job={job}
      values={form.values}
      notice={
        <>
          {strategy.length === 0 && (
            <p class="muted">
              Set a puzzle in <a href={hrefAsLeft('weigh', 'build')}>Build</a>, and share it with
              the class. Then put here what you shared and all that they hand in. Each strategy is
              tried on every case.
            </p>
          )}
          {puzzles.map((puzzle, index) => (
            <SharedPuzzle key={index} puzzle={puzzle} set={set} onSet={form.set} />
          ))}
          {isInDoubt && !isOnOffer && (
            <Asking
              answers={open.map((terms) => ({
                label: inLabels(terms) || 'None of these',
                choose: () => form.set({ ...terms, settled: 'yes' }),
              }))}
            >
              Their work differs in what it says was set. Put in the puzzle that you shared, or pick
              what you set.
            </Asking>
          )}
          {marks && !hasPuzzle({ ...set, ...agreed }) && (
            <Note title="Each is marked for the puzzle that it states.">
              To hold all to the one that you set, put in the file or the code that you shared, or
              give it under “Puzzle options”.
            </Note>
          )}
          {inLabels(agreed) && <p class="muted">Marked as every link says: {inLabels(agreed)}.</p>}
          {faulty.length > 0 && (
            <Note tone="bad" title="Not marked.">
              There is no whole link or code with a strategy in {inWords(faulty)}.
            </Note>
          )}
        </>
      }
      form={
        <>
          <ClassFiles files={files} onChange={(all) => keep(packed(all))} />
          <TextArea
            name="links"
            label="Their links or codes"
            hint="One a line. A name may stand before each."
            rows={4}
            value={links}
            onChange={setLinks}
          />
          {settled && <Tick {...form.field('settled')} label="Ignore the options in their links" />}
          <PuzzleFields
            form={form}
            error={error}
            further={[set.within, set['time-limit']]}
            pasted
            judging
          >
            <WithinField {...form.field('within')} error={error} />
            <TimeLimitField {...form.field('time-limit')} hint="For each pupil." error={error} />
          </PuzzleFields>
        </>
      }
    >
      {marks && (
        <>
          <div class="compact">
            <DocumentView blocks={marks.document} />
          </div>
          <Actions>
            <Button onClick={() => printHtml(marks.saved.html ?? '')}>Print</Button>
            <Button onClick={() => download('marks.csv', marks.saved.csv ?? '')}>
              Download as CSV
            </Button>
          </Actions>
          <GiveBack marks={marks} />
        </>
      )}
    </Bench>
  );
}
