import type { ScaleKind } from '../../engine';
import { href } from '../../link';
import type { Puzzle } from '../results';
import { Scale } from '../Scale';

const pairs = ['R1', 'R2'].flatMap((red) =>
  ['W1', 'W2'].flatMap((white) => ['B1', 'B2'].map((blue) => `${red}+ ${white}+ ${blue}+`)),
);

const puzzles: [title: string, story: string, puzzle: Puzzle][] = [
  [
    'Thirteen and a true coin',
    'One of thirteen is heavy or light. A fourteenth is known to be true, and you will need it.',
    { coins: '13', direction: 'unknown', spare: '1' },
  ],
  [
    'Ten bags',
    'One bag holds only fakes, each a gram too heavy. The scale shows grams, but works only once.',
    { coins: '10', scale: 'digital', 'bag-size': '10' },
  ],
  [
    'The poisoned bottle',
    'One of a thousand bottles is poisoned. A test can mix drops from any of them.',
    { coins: '1000', scale: 'yes-no' },
  ],
  [
    'Red, white and blue',
    'There are two coins of each colour, and one of each pair is heavy.',
    { coins: '6', names: 'R1 R2 W1 W2 B1 B2', cases: pairs.join('\n') },
  ],
  [
    'Any of five bags',
    'Now any number of the bags may hold fakes, or none. The scale still works only once.',
    { coins: '5', fakes: '0..5', scale: 'digital', 'bag-size': '16' },
  ],
  [
    'Ulam’s liar',
    'Find a number from 1 to 16 by yes-no questions, when one reply may be a lie.',
    { coins: '16', scale: 'yes-no', lies: '1' },
  ],
  [
    'Ulam’s million',
    'Find a number from 1 to 1,000,000, when one reply may be a lie. Twenty questions would do if none were.',
    { coins: '1000000', scale: 'yes-no', lies: '1' },
  ],
  [
    'Two in a row',
    'Ten coins lie in a row, and two neighbours are light.',
    { coins: '10', fakes: '2', direction: 'lighter', adjacent: 'yes' },
  ],
  [
    'One genuine coin',
    'Four of a hundred coins are light. Find just one that is surely genuine.',
    { coins: '100', fakes: '4', direction: 'lighter', goal: 'one-genuine' },
  ],
  [
    'Five in order',
    'Five coins weigh 1 to 5 grams. Sort them, weighing only one against one.',
    { coins: '', weights: '1 2 3 4 5', 'pan-capacity': '1' },
  ],
  [
    'The heaviest',
    'Of nine coins, six weigh 10 grams, two weigh 11 and one 12. Find that one.',
    { coins: '', weights: '10x6 11x2 12', goal: 'heaviest' },
  ],
  [
    'Six labels',
    'The coins are labelled with their weights, 1 to 6 grams. Prove that every label is right.',
    { coins: '', weights: '1 2 3 4 5 6', claim: '1 2 3 4 5 6' },
  ],
  [
    'The expert in court',
    'You know that the first seven of fourteen coins are light. The court knows only that fakes are.',
    { coins: '14', fakes: '0..14', direction: 'lighter', claim: '1 2 3 4 5 6 7' },
  ],
  [
    'Two among a billion',
    'Two coins are heavy, and hardly a result can be wasted. Ask for hints to see how it is done.',
    { coins: '1000000000', fakes: '2' },
  ],
];

export const Gallery = () => (
  <ul class="weigh-gallery">
    {puzzles.map(([title, story, puzzle]) => (
      <li key={title} class="card">
        <Scale scale={(puzzle.scale ?? 'balance') as ScaleKind} />
        <h2>
          <a href={href('weigh', 'play', puzzle)}>{title}</a>
        </h2>
        <p>{story}</p>
      </li>
    ))}
  </ul>
);

/** The title and the story of that puzzle, if it is one of these. */
export function Story({ puzzle }: { puzzle: Puzzle }) {
  const spelt = (one: Puzzle) =>
    String(
      Object.entries(one)
        .filter(([, value]) => value)
        .sort(),
    );
  const [title, story] = puzzles.find(([, , famous]) => spelt(famous) === spelt(puzzle)) ?? [];
  return title ? (
    <p class="lead">
      <strong>{title}.</strong> {story}
    </p>
  ) : null;
}
