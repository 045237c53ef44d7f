import type { Drawn } from '../../engine';
import { Actions, CopyButton } from '../../ui';
import { Names } from './PicksView';

/** In a list such as Diceware's, each word stands after the rolls that pick it. */
const rolls = /^\d[\d-]*[.:)]?\s+(?=\S)/;

export function Passphrase({ json: { chosen, draws } }: Drawn) {
  const entries = chosen ? [chosen] : (draws ?? []).map((one) => one.flat());
  const isNumbered = entries.flat().every((entry) => rolls.test(entry));
  const phrases = entries.map((one) =>
    one.map((entry) => (isNumbered ? entry.replace(rolls, '') : entry).replace(/\s+/g, ' ')),
  );
  const texts = phrases.map((words) => words.join(' '));
  return (
    <>
      <Names names={chosen ? phrases.flat() : texts} ordered />
      <Actions>
        <CopyButton text={() => texts.join('\n')} done="Passphrase copied.">
          Copy the passphrase
        </CopyButton>
        <p class="muted">It is stored nowhere, so it goes when you close or reload this tab.</p>
      </Actions>
    </>
  );
}
