import { useCall, type Address } from '../../engine';
import { useLinked } from '../../link';
import { Columns, JobStatus, Note, Question, Stage, Status } from '../../ui';
import { resultName } from '../results';
import { ScaleFigures } from '../Scale';
import { ResultLabel } from '../trees';
import { Heap } from './Heap';

const coins = '9';
const first = '1, 2, 3 against 4, 5, 6';

/** In this order the coins read 1, 2, 3 along the first row. */
const results = ['left', 'right', 'balance'] as const;

/** A second weighing as a choice, which the library's checker judges. */
function useChoice(second: string) {
  const { value } = useCall('weigh.check', { coins, strategy: `${first}\n${second}` });
  if (!value) return [];
  const why = value.json.valid
    ? 'Each pan gets one coin from each of the three groups, so it splits whichever group holds the fake.'
    : `The two weighings give the same results whether ${value.cases.join(' or ')}.`;
  return [{ label: second, right: value.json.valid === true, why }];
}

function AddressBook({ addresses }: { addresses: Address[] }) {
  const [fake, setFake] = useLinked('fake', '6');
  const chosen = addresses.find(({ coin }) => String(coin) === fake) ?? addresses[0];
  if (!chosen) return null;
  const cell = (address?: Address) =>
    address && (
      <button
        class={address === chosen ? 'weigh-coin singled' : 'weigh-coin'}
        aria-label={`Coin ${address.coin}`}
        aria-pressed={address === chosen}
        onClick={() => setFake(String(address.coin))}
      >
        {address.coin}
      </button>
    );
  return (
    <Stage>
      <h2>Choose the fake, and read its address</h2>
      <Columns narrowFirst>
        <table class="weigh-addresses">
          <caption>Rows: the first result. Columns: the second.</caption>
          <tbody>
            <tr>
              <td />
              {results.map((column) => (
                <th key={column} scope="col">
                  <ResultLabel result={column} />
                </th>
              ))}
            </tr>
            {results.map((row) => (
              <tr key={row}>
                <th scope="row">
                  <ResultLabel result={row} />
                </th>
                {results.map((column) => (
                  <td
                    key={column}
                    data-lit={row === chosen.results[0] || column === chosen.results[1]}
                  >
                    {cell(addresses.find((one) => one.results.join() === `${row},${column}`))}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <div class="stack">
          <ScaleFigures scales={chosen.scales} />
          <Status>
            Only coin {chosen.coin} gives{' '}
            <strong>{chosen.results.map(resultName).join(', then ')}</strong>.
          </Status>
        </div>
      </Columns>
    </Stage>
  );
}

export function Planned() {
  const job = useCall('lesson.addresses', { coins });
  const choices = [
    ...useChoice('1 against 2'),
    ...useChoice('1, 2, 3 against 7, 8, 9'),
    ...useChoice('1, 4, 7 against 2, 5, 8'),
    ...useChoice('1, 4 against 2, 5'),
  ];
  if (!job.value || choices.length < 4) return <JobStatus job={job} />;
  return (
    <Question
      id="answer"
      picture={<Heap coins={job.value.addresses.length} />}
      prompt={`Back to ${coins} coins, but you must write down both weighings before you see any result. The first is ${first}. Which second one always works?`}
      choices={choices}
    >
      <AddressBook addresses={job.value.addresses} />
      <Note title="Every coin has an address.">
        Lay the coins in a square. The first weighing names the fake’s row and the second its
        column. Each result is one of three, so the two spell a two-digit number in base three, and
        no two coins share one.
      </Note>
    </Question>
  );
}
