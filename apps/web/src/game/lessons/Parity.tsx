import { useCall } from '../../engine';
import { useLinked } from '../../link';
import { Button, Question, Term } from '../../ui';
import { DealButton } from '../DealButton';
import { MatchView } from '../MatchView';
import { useMatch } from '../useMatch';

export function Parity() {
  const [coins] = useLinked('coins', '10 25 1 5 10 25 5 1');
  const [coloured, setColoured] = useLinked('coloured', '');
  const match = useMatch({ coins });
  const parity = useCall('lesson.habits', { coins }).value?.parity;
  return (
    <>
      <p class="lead">
        With an even number of coins, the first player need never lose, and can know it before the
        first move. Look for the trick, then reveal it.
      </p>
      {coloured && parity && (
        <div class="game-sums">
          <p class="odd">
            The odd places hold <strong>{parity.odd}</strong>
          </p>
          <p class="even">
            The even places hold <strong>{parity.even}</strong>
          </p>
        </div>
      )}
      <MatchView match={match} coloured={Boolean(coloured)}>
        <DealButton count={8}>Deal new coins</DealButton>
        <Button
          kind={coloured ? 'plain' : 'primary'}
          onClick={() => {
            setColoured(coloured ? '' : 'yes');
          }}
        >
          {coloured ? 'Hide the colouring' : 'Reveal the colouring'}
        </Button>
      </MatchView>
      {coloured && parity && (
        <Question
          id="q"
          prompt={`Call a coin odd or even by its place, not its worth. If you open with the ${parity.richer} end, what can the computer choose from?`}
          choices={[
            {
              label: 'One odd coin and one even coin',
              why: 'Try it, and look at the two ends before the computer moves.',
            },
            {
              label: `Two ${parity.richer} coins`,
              why: 'Neighbours always differ, so the coin that you uncover is of the other kind.',
            },
            {
              label: `Two ${parity.richer === 'odd' ? 'even' : 'odd'} coins`,
              right: true,
              why: 'The far end was of the other kind already, and so is the coin that you uncover.',
            },
          ]}
        >
          <p>
            Whichever of those the computer takes, it uncovers an {parity.richer} coin for you. So
            you can collect every {parity.richer} coin, and it cannot stop you. On this row that{' '}
            {parity.once.outcome}. Try it above.
          </p>
          <Term name="Parity strategy">
            On an even row, add up the coins in odd places and the coins in even places, and take
            all of the richer kind. The first player can always do so, and so never loses.
          </Term>
        </Question>
      )}
    </>
  );
}
