import { useCall } from '../../engine';
import { useLinkedForm } from '../../link';
import { Choice, Columns, Question } from '../../ui';
import { MatchView } from '../MatchView';
import { restartingField, useMatch, useNewGame } from '../useMatch';
import { seats } from '../workbench/CoinFields';

const peak = '1, 5, 1';
const valley = '5, 1, 5';

export function OddRows() {
  const form = useLinkedForm({ coins: peak, seat: 'first' });
  const match = useMatch(form.values);
  const onPeak = useCall('lesson.habits', { coins: peak }).value?.best;
  const onValley = useCall('lesson.habits', { coins: valley }).value?.best;
  const restarting = restartingField(form, useNewGame());
  return (
    <>
      <p class="lead">
        With an odd number of coins the first player gets one coin more. Pick a row and a seat, and
        see whether that helps.
      </p>
      <Columns>
        <Choice
          {...restarting('coins')}
          label="The row"
          options={[peak, valley, '5, 10, 25, 1, 10'].map((row) => [row, row])}
        />
        <Choice {...restarting('seat')} label="You move" options={seats} />
      </Columns>
      <MatchView match={match} />
      {onPeak && onValley && (
        <Question
          id="q"
          prompt="Who wins a row with an odd number of coins?"
          choices={[
            {
              label: 'Always the first player',
              why: `On ${peak} the first player ${onPeak.outcome}.`,
            },
            {
              label: 'Always the second player',
              why: `On ${valley} the first player ${onValley.outcome}.`,
            },
            {
              label: 'It depends on the coins',
              right: true,
              why: `The first player ${onPeak.outcome} on the first row above, and ${onValley.outcome} on the second.`,
            },
          ]}
        >
          <p>
            After the first move an even row is left, and now it is the second player who chooses
            between odd and even. So the first player gains one coin and gives away the parity
            strategy. Which of the two is worth more depends on the row.
          </p>
        </Question>
      )}
    </>
  );
}
