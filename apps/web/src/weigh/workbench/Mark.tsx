// A class's strategies, as files or as links from the Build or the Check tab. They are other people's
// work, so they stay in this tab and out of its link.
import { useMemo, useState } from 'preact/hooks';
import { labels, useCall, type DroppedFile } from '../../engine';
import { fromBase64, strictlyDecoded } from '../../engine/bytes';
import { discarding, href, settlerOf, useLinked, useLinkedForm, type Privacy } from '../../link';
import { Actions, Asking, Button, count, DocumentView, download, FileDrop } from '../../ui';
import { inWords, JobStatus, Note, printHtml, TextArea, Tick } from '../../ui';
import { EncodingField } from '../../ui/TextOrFile';
import { openTerms, packed, readLinks, unpacked, type Terms } from './handedIn';
import { Bench } from './pieces';
import { blankPuzzle, PuzzleFields, TimeLimitField, WithinField } from './PuzzleFields';

export const markPrivacy: Privacy = (name) =>
  name === 'links' || name === 'files' ? 'tab' : undefined;

const inLabels = (terms: Terms) =>
  Object.entries(terms)
    .map(([name, value]) => `${labels[name as keyof Terms]}: ${value.slice(0, 30)}`)
    .join(', ');

/** Each pupil's computer may have its own encoding, so each such file is asked about. */
function NotUnicode(props: { file: DroppedFile; onChange: (encoding?: string) => void }) {
  const { file, onChange } = props;
  const settler = settlerOf(['encoding'], ({ encoding }) => onChange(encoding));
  const job = useCall('lesson.read', { file }, settler);
  const label = `${labels.encoding} of ${file.name}`;
  return (
    <>
      <JobStatus job={job} />
      <EncodingField file={file} label={label} error={job.error} onChange={onChange} />
    </>
  );
}

function Files({
  files,
  onChange,
}: {
  files: DroppedFile[];
  onChange: (all: DroppedFile[]) => void;
}) {
  const [repeats, setRepeats] = useState<string[]>([]);
  const add = (more: DroppedFile[]) => {
    const isHere = (file: DroppedFile) =>
      files.some(({ name, base64 }) => name === file.name && base64 === file.base64);
    setRepeats(more.filter(isHere).map(({ name }) => name));
    onChange([...files, ...more.filter((file) => !isHere(file))]);
  };
  const notUnicode = useMemo(
    () => files.filter(({ base64 }) => strictlyDecoded(fromBase64(base64)) === undefined),
    [files],
  );
  return (
    <>
      <FileDrop
        name="files"
        label="Drop or choose their files"
        hint={repeats.length > 0 && `Already here, and not added again: ${inWords(repeats)}.`}
        onFiles={add}
      />
      {files.length > 0 && (
        <Actions>
          <strong>{count(files.length, 'file')}</strong>
          <Button onClick={() => discarding('The files were removed.', () => onChange([]))}>
            Remove
          </Button>
        </Actions>
      )}
      {notUnicode.map((file, index) => (
        <NotUnicode
          key={index}
          file={file}
          onChange={(encoding) =>
            onChange(files.map((other) => (other === file ? { ...file, encoding } : other)))
          }
        />
      ))}
    </>
  );
}

export function Mark() {
  const form = useLinkedForm({ ...blankPuzzle, within: '', 'time-limit': '', settled: '' });
  const { settled, ...set } = form.values;
  const [links, setLinks] = useLinked('links', '');
  const [kept, keep] = useLinked('files', '');
  const files = useMemo(() => unpacked(kept), [kept]);
  const { works, faultyLines } = readLinks(links);
  const strategy = [...files, ...works.map(({ name, text }) => ({ name, text }))];
  // A class is marked on one set of terms, and a pupil's link does not get to pick it for the rest.
  const open = settled
    ? []
    : openTerms([...files.map(() => ({})), ...works.map(({ terms }) => terms)], set);
  const isInDoubt = open.length > 1;
  const [agreed = {}] = isInDoubt ? [] : open;
  const job = useCall(
    'weigh.check',
    strategy.length > 0 && !isInDoubt
      ? { ...set, ...agreed, strategy, marks: true, format: ['html', 'csv'] }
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
              Set a puzzle in <a href={href('weigh', 'build')}>Build</a> and give the class its
              link. Then put here all that they hand in, and each strategy is tried on every case.
            </p>
          )}
          {isInDoubt && (
            <Asking
              answers={open.map((terms) => ({
                label: inLabels(terms) || 'None: go by each text',
                choose: () => form.set({ ...terms, settled: 'yes' }),
              }))}
            >
              Their work does not all come with the same options. Which did you set?
            </Asking>
          )}
          {inLabels(agreed) && <p class="muted">Marked as every link says: {inLabels(agreed)}.</p>}
          {faultyLines.length > 0 && (
            <Note tone="bad" title="Not marked.">
              There is no link with a strategy on {faultyLines.length > 1 ? 'lines' : 'line'}{' '}
              {inWords(faultyLines)}.
            </Note>
          )}
        </>
      }
      form={
        <>
          <Files files={files} onChange={(all) => keep(packed(all))} />
          <TextArea
            name="links"
            label="Their links"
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
        </>
      )}
    </Bench>
  );
}
