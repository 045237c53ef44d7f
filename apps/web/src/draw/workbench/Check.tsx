import { labels, useCall, useTask, type Block } from '../../engine';
import { discarding, fileValues, setLinked, useLinkedFile, useLinkedForm } from '../../link';
import {
  Actions,
  Button,
  capitalised,
  Card,
  Columns,
  Current,
  DocumentView,
  JobStatus,
  Tick,
} from '../../ui';
import { TextOrFile } from '../../ui/TextOrFile';
import type { Reading } from '../survey';
import { cleared } from './useThrows';
import { Verdict } from './Verdict';

const oneOfThree = 'choose: 1 of 3\nfaces: T H\nT -> (1 | 2)\nH -> (3 | again)\n';

/** The library's report, less the opening words that the headline has said already. */
function afterVerdict([first, ...rest]: Block[]): Block[] {
  if (first?.kind !== 'paragraph') return first ? [first, ...rest] : [];
  return [{ ...first, text: capitalised(first.text.replace(/^(Not f|F)air: /, '')) }, ...rest];
}

function Notation() {
  return (
    <ul class="draw-notation">
      <li>
        <code>T -&gt; …</code> says what to take after those opening flips.
      </li>
      <li>
        <code>(1 | 2)</code> reads one more flip, tails first. Four alternatives read two.
      </li>
      <li>
        <code>again</code> starts over, and <code>again:H</code> starts over as if H had come up.
      </li>
      <li>
        <code>a = (1 | 5)</code> names a piece for later lines.
      </li>
    </ul>
  );
}

export function Check() {
  const form = useLinkedForm({ procedure: oneOfThree, outcomes: '' });
  const dropped = useLinkedFile();
  const job = useCall(
    'draw.check',
    {
      procedure: dropped.file ?? form.values.procedure,
      outcomes: !!form.values.outcomes,
    },
    dropped.settler,
  );
  const example = useTask();
  const load = (reading: Reading) =>
    example.start('lesson.survey', { reading }, ({ text }) =>
      discarding('Your procedure was replaced.', () =>
        setLinked({ procedure: text, ...cleared(fileValues) }),
      ),
    );
  const report = job.value;
  return (
    <Columns>
      <Card>
        <TextOrFile
          {...form.field('procedure')}
          label="Your procedure"
          rows={9}
          dropLabel="Or drop in a file"
          dropped={dropped}
          error={job.error}
        />
        <Notation />
        <Actions>
          <Button onClick={() => load('fair')}>Load the pairs procedure</Button>
          <Button onClick={() => load('misread')}>Load its unfair shortcut</Button>
        </Actions>
      </Card>
      <Card>
        <Current job={job}>
          <Verdict tone={report && (report.json.fair ? 'good' : 'bad')}>
            {report?.json.fair ? 'Exactly fair.' : 'Not fair.'}
          </Verdict>
          {report && <DocumentView blocks={afterVerdict(report.document)} />}
        </Current>
        <JobStatus job={job} fields={['procedure']} />
        <Tick {...form.field('outcomes')} label={labels.outcomes} />
      </Card>
    </Columns>
  );
}
