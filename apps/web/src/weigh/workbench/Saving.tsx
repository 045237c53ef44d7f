// Printing and saving a solution. Each asks the library again, for that form of it.
import { useState } from 'preact/hooks';
import { labels, useTask, type Solved, type Word } from '../../engine';
import { useLinked } from '../../link';
import { Actions, Button, download, JobStatus, labelled, Note, printHtml, Select } from '../../ui';

type Format = Word<'weigh.solve', 'format'>;

const formats = labelled<Format>({
  txt: 'Text, to edit and check',
  svg: 'SVG picture',
  html: 'Web page',
  md: 'Markdown',
  json: 'JSON',
  dot: 'Graphviz',
});

export function Saving({ request, solved }: { request: object; solved: Solved }) {
  const [linked, setFormat] = useLinked('format', 'txt');
  const format = formats.find(([name]) => name === linked)?.[0] ?? 'txt';
  const task = useTask();
  const hasStrategy = solved.json.weighings !== null;
  const hasProof = solved.json.bound_checked;
  const [isEmpty, setEmpty] = useState(false);
  const save = (how: object, name: string, deliver: (text: string) => void) => () =>
    task.start('weigh.solve', { ...request, ...how }, ({ saved: { [name]: text } }) => {
      setEmpty(!text);
      if (text) deliver(text);
    });
  const saveProof = save({ 'save-proof': 'proof.json' }, 'save-proof', (text) =>
    download('proof.json', text),
  );
  if (!hasStrategy && !hasProof) return null;
  return (
    <>
      <h2>Take it with you</h2>
      <Actions>
        {hasStrategy && (
          <>
            <Button onClick={save({ format: 'html' }, 'html', printHtml)}>Print</Button>
            <Button onClick={save({ format: 'html', blank: true }, 'html', printHtml)}>
              {labels.blank}
            </Button>
          </>
        )}
        {hasProof && <Button onClick={saveProof}>{labels['save-proof']}</Button>}
      </Actions>
      {hasStrategy && (
        <div class="actions weigh-saving">
          <Select
            name="format"
            label={labels.format}
            options={formats}
            value={format}
            onChange={setFormat}
          />
          <Button
            onClick={save({ format }, format, (text) => download(`strategy.${format}`, text))}
          >
            Download
          </Button>
        </div>
      )}
      <JobStatus job={task} />
      {isEmpty && task.fresh && (
        <div role="alert">
          <Note tone="bad" title="Nothing was made.">
            The search ran out of time first. Give it more under “{labels['time-limit']}”.
          </Note>
        </div>
      )}
    </>
  );
}
