// What Draw opens on: the jobs that people come with.
import { setLinked } from '../../link';

const jobs = [
  { goal: 'winners', name: 'Raffle', about: 'Winners from names or tickets', source: undefined },
  { goal: 'teams', name: 'Teams', about: 'Even groups, mixed by your rules', source: 'system' },
  {
    goal: 'santa',
    name: 'Secret Santa',
    about: 'Each sees only whom they give to',
    source: 'system',
  },
  { goal: 'order', name: 'Order', about: 'Who goes first, second and so on', source: 'system' },
  { goal: 'passphrase', name: 'Passphrase', about: 'Words from a list, by dice', source: 'rolls' },
];

export const jobOptions = jobs.map(({ goal, name }) => [goal, name] as const);

export const Jobs = () => (
  <>
    <p class="lead">What do you need? Every result gets exactly its due chance.</p>
    <div class="draw-jobs">
      {jobs.map(({ goal, name, about, source }) => (
        <button
          key={goal}
          class="card"
          onClick={() =>
            setLinked({ goal, source, list: '', count: goal === 'passphrase' ? '6' : undefined })
          }
        >
          <strong>{name}</strong> <span class="muted">{about}</span>
        </button>
      ))}
    </div>
  </>
);
