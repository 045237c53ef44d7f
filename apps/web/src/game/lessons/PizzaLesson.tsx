import { useCall } from '../../engine';
import { useLinked, useLinkedForm } from '../../link';
import { Actions, Button, Columns, Question, Tick } from '../../ui';
import { DealButton } from '../DealButton';
import { MatchView } from '../MatchView';
import { useMatch, useServing } from '../useMatch';

const meanestPizza = '0 0 1 0 1 0 0 1 0 2 0 0 2 0 2';

const useOpenings = (coins: string) => useCall('game.solve', { coins, ring: true, openings: true });

export function PizzaLesson() {
  const [coins] = useLinked('coins', '2 4 1 0 3 5 1 3');
  const form = useLinkedForm({ openings: '' });
  const match = useMatch({ coins, ring: true });
  const serve = useServing();
  const served = useOpenings(coins);
  const meanest = useOpenings(meanestPizza).value;

  const showOpenings = form.values.openings && served.fresh && match.movesMade === 0;
  const notes = new Map(
    served.value?.openings?.map((one) => [
      one.position,
      `${one.first}/${served.value?.total ?? ''}`,
    ]),
  );
  return (
    <>
      <p class="lead">
        Bend the row into a ring. The first slice may be any slice; after that, only one beside the
        gap. Whoever eats more olives wins.
      </p>
      <Columns>
        <MatchView match={match} notes={showOpenings ? notes : undefined}>
          <DealButton count={9} values="0 1 2 3 4 5">
            Another pizza
          </DealButton>
        </MatchView>
        <div class="stack">
          <Question
            id="q"
            prompt="You may start wherever you like. Can you be sure of half the olives on every pizza?"
            choices={[
              {
                label: 'Yes, on every pizza',
                why: 'With an even number of slices parity makes sure of it. With an odd number it can fail.',
              },
              {
                label: 'No, not on every pizza',
                right: true,
                why: 'It takes an odd number of slices, and cunningly placed olives.',
              },
            ]}
          >
            {meanest && (
              <p>
                There is a pizza of {meanest.table?.coins.length} slices on which the first player
                can be sure of only{' '}
                <strong>
                  {meanest.json.first} of the {meanest.total} olives
                </strong>
                , wherever they start. No pizza is meaner: it has been proved that the first player
                can always get that share.
              </p>
            )}
            <Actions>
              <Button
                kind="primary"
                onClick={() => {
                  serve(meanestPizza);
                  scrollTo({ top: 0 });
                }}
              >
                Serve the meanest pizza
              </Button>
            </Actions>
            <Tick
              {...form.field('openings')}
              label="Show the share that each first slice leads to"
              hint="For best play by both, until the first slice is taken."
            />
          </Question>
        </div>
      </Columns>
    </>
  );
}
