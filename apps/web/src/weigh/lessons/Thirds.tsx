import { useCall, type Parted } from '../../engine';
import { useLinkedForm } from '../../link';
import { Card, Columns, count, Current, grouped, JobStatus, Question } from '../../ui';
import { Stage, Status, Term, TextField } from '../../ui';
import { Heap } from './Heap';

/** The suspects left after each step, as bars. */
function Funnel({ title, step, chain }: { title: string; step: string; chain: string[] }) {
  return (
    <div class="weigh-funnel" data-step={step}>
      <h3>
        {title}: {count(chain.length - 1, step)}
      </h3>
      <ol>
        {chain.map((left) => (
          <li key={left} style={{ '--share': Number(left) / Number(chain[0]) }}>
            {grouped(left)}
          </li>
        ))}
      </ol>
    </div>
  );
}

const Funnels = ({ reply }: { reply: Parted }) => (
  <Columns>
    <Funnel title="By thirds" step="weighing" chain={reply.thirds} />
    <Funnel title="By halves" step="yes-or-no question" chain={reply.halves} />
  </Columns>
);

function choices({ fewest, thirds, reach }: Parted, guesses: number[]) {
  const coins = grouped(thirds[0] ?? '');
  const why = (guess: number) => {
    if (guess > fewest) return 'That would do, but fewer are enough.';
    if (guess === fewest) return `At worst the suspects go ${thirds.join(', ')}.`;
    return `${count(guess, 'weighing')} can end in only ${reach[guess] ?? ''} ways, too few for ${coins} coins.`;
  };
  return guesses.map((guess) => ({
    label: count(guess, 'weighing'),
    right: guess === fewest,
    why: why(guess),
  }));
}

function AnyNumber() {
  const form = useLinkedForm({ coins: '1000000' });
  const job = useCall('lesson.thirds', form.values);
  return (
    <Stage>
      <h2>Try any number</h2>
      <div class="weigh-short-field">
        <TextField {...form.field('coins')} label="Coins" numeric error={job.error} />
      </div>
      <JobStatus job={job} fields={['coins']} />
      <Current job={job}>
        <Status>
          {job.value &&
            `The fewest for ${count(job.value.thirds[0] ?? '', 'coin')} is ${count(job.value.fewest, 'weighing')}.`}
        </Status>
        {job.value && <Funnels reply={job.value} />}
      </Current>
    </Stage>
  );
}

export function Thirds() {
  const small = useCall('lesson.thirds', { coins: '27' });
  const large = useCall('lesson.thirds', { coins: '100' });
  if (!small.value || !large.value) return <JobStatus job={small.value ? large : small} />;
  const prompt = ({ thirds }: Parted) => `${count(thirds[0] ?? '', 'coin')}, one of them heavy`;
  return (
    <Question
      id="small"
      picture={<Heap coins={Number(small.value.thirds[0])} />}
      prompt={`There are ${prompt(small.value)}. How few weighings are sure to find it?`}
      choices={choices(small.value, [2, 3, 5, 9])}
    >
      <Card title="Suspects left after each step">
        <Funnels reply={small.value} />
      </Card>
      <Term name="Ternary search">
        Searching by thirds. Split the suspects into three groups, as equal as can be, and weigh two
        of the same size. Whatever the result, only one group is left. Each extra weighing triples
        the coins that you can handle: {small.value.reach.slice(1).join(', ')} and so on.
      </Term>
      <Question
        id="large"
        picture={<Heap coins={Number(large.value.thirds[0])} />}
        prompt={`And with ${prompt(large.value)}?`}
        choices={choices(large.value, [4, 5, 7, 34])}
      >
        <Card title="When it does not divide by three">
          <p>Two groups can always be equal, and the third differs from them by one at most.</p>
          <Funnels reply={large.value} />
        </Card>
        <AnyNumber />
      </Question>
    </Question>
  );
}
