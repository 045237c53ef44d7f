import { labels, useCall } from '../../engine';
import { useLinkedForm } from '../../link';
import { Actions, Button, Choice, DocumentView, download, Fields } from '../../ui';
import { printHtml, TextField } from '../../ui';
import { Bench, MendableText } from './pieces';

const levels = [
  ['1', '1', 'One fake of a known kind, found by thirds.'],
  ['2', '2', 'A fake that may be heavy or light, plans, and spare coins.'],
  ['3', '3', 'Several fakes, a scale that lies, and other scales.'],
  ['own', 'Your own', ''],
] as const;

export function Sheet() {
  const form = useLinkedForm({ level: '1', count: '8', seed: '1', problems: '' });
  const { problems, ...graded } = form.values;
  const isOwn = graded.level === 'own';
  const values = isOwn ? { problems } : graded;
  const isBlank = isOwn && !problems.trim();
  const job = useCall('weigh.sheet', isBlank ? null : { ...values, format: ['html', 'md'] });
  const { value: sheet, error } = job;
  const nextSeed = () => form.set({ seed: String((Number(graded.seed) || 1) + 1) });
  return (
    <Bench
      job={job}
      values={values}
      notice={isBlank && <p class="muted">Type your problems, and they are solved for the key.</p>}
      form={
        <>
          <Choice
            {...form.field('level')}
            label={labels.level}
            options={levels.map(([level, label]) => [level, label])}
            hint={levels.find(([level]) => level === graded.level)?.[2]}
            error={error}
          />
          {isOwn ? (
            <MendableText
              {...form.field('problems')}
              label="Your problems"
              hint="One a line, as on the command line: 9, or 12 --direction unknown, or 8 --within 1."
              error={error}
            />
          ) : (
            <>
              <Fields>
                <TextField {...form.field('count')} label="Problems" numeric error={error} />
                <TextField {...form.field('seed')} label="Seed" numeric error={error} />
              </Fields>
              <Actions>
                <Button onClick={nextSeed}>Pick other problems</Button>
              </Actions>
            </>
          )}
        </>
      }
    >
      {sheet && (
        <>
          <Actions>
            <Button kind="primary" onClick={() => printHtml(sheet.saved.html ?? '')}>
              Print the sheet and its key
            </Button>
            <Button onClick={() => download('sheet.html', sheet.saved.html ?? '')}>Download</Button>
            <Button kind="quiet" onClick={() => download('sheet.md', sheet.saved.md ?? '')}>
              As Markdown
            </Button>
          </Actions>
          <div class="compact">
            <DocumentView blocks={sheet.document} />
          </div>
        </>
      )}
    </Bench>
  );
}
