// A teacher's own problems. They are put together in a form, and kept as the lines of a lesson file.
import { useCall } from '../../engine';
import { labelOf } from '../../engine/labels';
import { discarding, useLinkedForm } from '../../link';
import { Actions, Button, Icon, JobStatus } from '../../ui';
import { TextDrop } from './pieces';
import { blankProblem, ProblemFields } from './PuzzleFields';

const quoted = (value: string) => (value.includes('"') ? `'${value}'` : `"${value}"`);

/** A line names a file of cases, and the page has no files, so the name is a data URL of the list. */
const asUrl = (cases: string) => cases.trim() && `data:,${encodeURIComponent(cases.trim())}`;

const withLists = (text: string, standIn: (cases: string) => string) =>
  text.replace(/(?<=--cases=")data:,([^"]*)/g, (_, encoded: string) =>
    standIn(new URLSearchParams(`cases=${encoded}`).get('cases') ?? ''),
  );

/** The lesson file, and the lists of cases beside it. */
export function lessonOf(lines: string) {
  const beside: { name: string; text: string }[] = [];
  const problems = withLists(lines, (text) => {
    const name = `list of cases ${beside.length + 1}`;
    beside.push({ name, text });
    return name;
  });
  return { problems, beside };
}

const lineOf = (values: typeof blankProblem) =>
  Object.entries({ ...values, cases: asUrl(values.cases) })
    .filter(([, value]) => value.trim())
    .map(([name, value]) => `--${name}=${quoted(value.trim())}`)
    .join(' ');

/** A line in the form's own labels. */
const summaryOf = (line: string) =>
  withLists(line, (cases) => cases.split(/\s*\n\s*/).join(', '))
    .replace(/^(?:coinwise weigh solve )?(?=\d[\d,]*(?: |$))/, '--coins ')
    .replace(
      /(?:^| )(?:--|–)([a-z-]+)(?:=| (?![-–]))?/g,
      (_, name: string) => `; ${labelOf(name)}: `,
    )
    .replace(/^; |"|: (?=;|$)/g, '');

export function OwnProblems(props: { text: string; onChange: (text: string) => void }) {
  const form = useLinkedForm(blankProblem);
  const job = useCall('weigh.solve', form.values, form.settler);
  const lines = props.text.split('\n').filter((line) => !/^\s*(#|$)/.test(line));
  const replace = (news: string, text: string) =>
    lines.length > 0 ? discarding(news, () => props.onChange(text)) : props.onChange(text);
  const remove = (gone: number) =>
    replace('A problem was removed.', lines.filter((_, index) => index !== gone).join('\n'));
  return (
    <>
      {lines.length > 0 && (
        <ol class="weigh-problems">
          {lines.map((line, index) => (
            <li key={index}>
              <div>
                {summaryOf(line.trim())}
                <button
                  class="button quiet"
                  aria-label={`Remove problem ${index + 1}`}
                  onClick={() => remove(index)}
                >
                  <Icon name="bad" />
                </button>
              </div>
            </li>
          ))}
        </ol>
      )}
      <ProblemFields form={form} error={job.error} />
      <JobStatus job={job} fields={Object.keys(form.values)} />
      <Actions>
        <Button
          kind="primary"
          disabled={!job.fresh || !job.value}
          onClick={() => props.onChange([...lines, lineOf(form.values)].join('\n'))}
        >
          Add this problem
        </Button>
      </Actions>
      <TextDrop onText={(text) => replace('The file replaced your problems.', text)} />
    </>
  );
}
