import { labels, useCall } from '../../engine';
import { useLinkedForm } from '../../link';
import { Actions, Button, Choice, DocumentView, download, Fields } from '../../ui';
import { More, printHtml, TextField, Tick } from '../../ui';
import { lessonOf, OwnProblems } from './OwnProblems';
import { Bench } from './pieces';

const levels = [
  ['1', '1', 'One fake of a known kind: thirds, halves, small pans, and what cannot be done.'],
  ['2', '2', 'A fake that may be heavy or light, plans, spare coins and known weights.'],
  ['3', '3', 'Several fakes, a scale that lies, other scales, and claims to prove.'],
  ['own', 'Your own', 'Describe a problem, and add it to the sheet.'],
] as const;

export function Sheet() {
  const form = useLinkedForm({
    level: '1',
    count: '8',
    seed: '1',
    problems: '',
    title: '',
    apart: '',
  });
  const { problems, title, apart, ...graded } = form.values;
  const isOwn = graded.level === 'own';
  const isBlank = isOwn && !problems.trim();
  const request = {
    ...(isOwn ? lessonOf(problems) : graded),
    title,
    'save-key': apart && 'key.html',
  };
  const job = useCall('weigh.sheet', isBlank ? null : { ...request, format: ['html', 'md'] });
  const { value: sheet, error } = job;
  const { html = '', md = '', 'save-key': key } = sheet?.saved ?? {};
  const nextSeed = () => form.set({ seed: String((Number(graded.seed) || 1) + 1) });
  return (
    <Bench
      job={job}
      values={isOwn ? { title } : { ...graded, title }}
      notice={isBlank && <p class="muted">Add your problems, and they are solved for the key.</p>}
      form={
        <>
          <TextField
            {...form.field('title')}
            label={labels.title}
            placeholder="Counterfeit coins"
            error={error}
          />
          <Tick {...form.field('apart')} label={labels['save-key']} />
          <Choice
            {...form.field('level')}
            label={labels.level}
            options={levels.map(([level, label]) => [level, label])}
            hint={levels.find(([level]) => level === graded.level)?.[2]}
            error={error}
          />
          {isOwn ? (
            <OwnProblems text={problems} onChange={form.field('problems').onChange} />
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
            <Button kind="primary" onClick={() => printHtml(html)}>
              {key ? 'Print the sheet' : 'Print the sheet and its key'}
            </Button>
            <Button onClick={() => download('sheet.html', html)}>Download</Button>
            <Button kind="quiet" onClick={() => download('sheet.md', md)}>
              As Markdown
            </Button>
          </Actions>
          {key && (
            <Actions>
              <Button onClick={() => printHtml(key)}>Print the key</Button>
              <Button onClick={() => download('key.html', key)}>Download the key</Button>
            </Actions>
          )}
          <div class="compact">
            <DocumentView blocks={key ? sheet.document.slice(0, 2) : sheet.document} />
            {key && (
              <More label="Show the answers, which are not on the sheet">
                <DocumentView blocks={sheet.document.slice(3)} />
              </More>
            )}
          </div>
        </>
      )}
    </Bench>
  );
}
