import { labels, useCall, type Block } from '../../engine';
import { href, useLinkedForm } from '../../link';
import {
  Actions,
  Button,
  capitalised,
  Card,
  Choice,
  Columns,
  DocumentView,
  download,
  Fields,
  JobStatus,
  printHtml,
  Status,
  TextField,
  Tick,
} from '../../ui';

const withTitle = (block: Block, index: number): Block =>
  index === 0 && block.kind === 'paragraph' ? { ...block, kind: 'heading' } : block;

export function Sheet() {
  const form = useLinkedForm({ with: 'coin', count: '3', of: '10', die: '6', simple: '' });
  const { count, of, die, simple } = form.values;
  const pairs = form.values.with === 'pairs';
  const byDie = form.values.with === 'die';
  const job = useCall('draw.procedure', {
    ...(pairs ? { count: 'pairs' } : { count, of, simple, die: byDie ? [die] : '' }),
    format: ['html', 'txt'],
  });
  const { value: sheet, error } = job;
  const { html = '', txt = '' } = sheet?.saved ?? {};
  return (
    <Columns narrowFirst>
      <Card>
        <p>Print a sheet that anyone can follow by hand.</p>
        <Choice
          {...form.field('with')}
          label="A sheet for"
          options={[
            ['coin', 'A coin'],
            ['die', 'A die'],
            ['pairs', 'The pairs'],
          ]}
        />
        {!pairs && (
          <Fields>
            <TextField {...form.field('count')} label="Choose" numeric error={error} />
            <TextField {...form.field('of')} label="Out of" numeric error={error} />
            {byDie && <TextField {...form.field('die')} label={labels.die} numeric error={error} />}
            <Tick {...form.field('simple')} label={labels.simple} />
          </Fields>
        )}
        <Status>{sheet && capitalised(sheet.headline)}</Status>
        {sheet && (
          <Actions>
            <Button kind="primary" disabled={!job.fresh} onClick={() => printHtml(html)}>
              Print
            </Button>
            <Button disabled={!job.fresh} onClick={() => download('sheet.html', html)}>
              Save
            </Button>
            {sheet.json.kind === 'table' && (
              <a class="button" href={href('draw', 'check', { procedure: txt })}>
                Check it
              </a>
            )}
          </Actions>
        )}
      </Card>
      <div class="stack">
        <JobStatus job={job} fields={['count', 'of', 'die']} />
        {sheet && (
          <Card>
            <DocumentView blocks={sheet.document.map(withTitle)} />
          </Card>
        )}
      </div>
    </Columns>
  );
}
