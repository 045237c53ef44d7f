import { useCall } from '../../engine';
import { href } from '../../link';
import { Card, Question, Term } from '../../ui';

interface Example {
  name: string;
  of: string;
  /** How many to choose. Without it, all are put in order. */
  count?: string;
}

const lottery = { name: 'A lottery: 6 of 49', of: '49', count: '6' };
const examples: Example[] = [
  { name: 'One of 30 pupils', of: '30', count: '1' },
  lottery,
  { name: 'Shuffling 52 cards', of: '52' },
];

const useCost = ({ of, count }: Example) =>
  useCall(count ? 'draw.choose' : 'draw.shuffle', { of, count, cost: true }).value;

function ExampleCard({ example }: { example: Example }) {
  const cost = useCost(example);
  const { name, of, count } = example;
  const [digits, power] = cost?.outcomes.split('^') ?? [];
  const goal = count ? 'winners' : 'order';
  return (
    <Card title={name}>
      {cost && (
        <>
          <p class="draw-big">
            <strong>{cost.json.expected?.toFixed(1)}</strong> flips on average
          </p>
          <p class="muted">
            for {digits?.replace(' x ', ' × ')}
            <sup>{power}</sup> results
          </p>
        </>
      )}
      <a class="button" href={href('draw', 'make', { from: 'numbers', of, goal, count })}>
        {' '}
        Make this draw<span class="visually-hidden">: {name}</span>
      </a>
    </Card>
  );
}

export function AnyDraw() {
  const cost = useCost(lottery);
  if (!cost) return null;
  return (
    <>
      <p class="lead">
        The same idea serves any draw. A lottery picks {lottery.count} of {lottery.of} numbers,
        which can be done in {cost.outcomes} ways.
      </p>
      <Question
        id="q"
        prompt="How many flips does an exactly fair lottery draw need, on average?"
        choices={[
          {
            label: 'A couple of dozen',
            right: true,
            why: 'Each flip doubles the number of results.',
          },
          { label: 'A few hundred', why: 'Far fewer: each flip doubles the number of results.' },
          { label: 'Millions', why: 'Far fewer: each flip doubles the number of results.' },
        ]}
      >
        <div class="draw-examples">
          {examples.map((example) => (
            <ExampleCard key={example.name} example={example} />
          ))}
        </div>
        <Term name="Rank method">
          Number all the results. Read the flips as the digits of a number, until there are enough
          numbers to go round. If yours is one of the spare ones, keep what it tells you and flip
          on. No fair method averages fewer flips, and anyone can replay it on paper.
        </Term>
        <p>
          The workbench draws this way from your own list, with a coin or a die, and writes a
          receipt that anyone can verify.
        </p>
      </Question>
    </>
  );
}
