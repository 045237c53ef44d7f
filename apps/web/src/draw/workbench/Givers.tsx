// The organiser's side of Secret Santa: a message for each giver, which can be sent again any time.
import { strToU8, zipSync } from 'fflate';
import { useState } from 'preact/hooks';
import { isOnWeb } from '../../link';
import {
  Actions,
  Button,
  CopyButton,
  download,
  Icon,
  SaveButton,
  useUnsavedWarning,
} from '../../ui';
import { giftFile, giftLink } from './Gift';

const mostListed = 500;

export function Givers({ pairs }: { pairs: string[][] }) {
  useUnsavedWarning();
  const [done, setDone] = useState<number[]>([]);
  const width = pairs.reduce((most, [name = '']) => Math.max(most, strToU8(name).length), 0);
  const fileName = (giver: string) => `For ${giver.replace(/[\\/:*?"<>|\p{Cc}]/gu, '_')}.html`;
  const saveAll = () => {
    // Numbered, since two names may differ only in what a file's name cannot hold.
    const files = pairs.map(
      ([giver = '', receiver = ''], index) =>
        [`${index + 1} ${fileName(giver)}`, strToU8(giftFile(giver, receiver, width))] as const,
    );
    // Not compressed, so that no file's size tells of the name in it.
    const zip = zipSync(Object.fromEntries(files), { level: 0 });
    download('givers.zip', new Uint8Array(zip));
  };
  return (
    <>
      <p>
        Send each giver their own {isOnWeb ? 'link' : 'file'}. It shows whom they give to, and no
        other pair.
      </p>
      <ul class="draw-givers">
        {pairs.slice(0, mostListed).map(([giver = '', receiver = ''], index) => (
          <li key={index} onClick={() => setDone([...done, index])}>
            {isOnWeb ? (
              <CopyButton
                text={() => giftLink(giver, receiver, width)}
                done={`The link for ${giver} is copied.`}
              >
                Copy the link for <bdi>{giver}</bdi>
              </CopyButton>
            ) : (
              <Button onClick={() => download(fileName(giver), giftFile(giver, receiver, width))}>
                Save the file for <bdi>{giver}</bdi>
              </Button>
            )}
            <span class="draw-done" role="img" aria-label="Done" hidden={!done.includes(index)}>
              <Icon name="good" />
            </span>
          </li>
        ))}
      </ul>
      {pairs.length > mostListed && (
        <p class="muted">The zip and the slips have the other givers.</p>
      )}
      <p>
        Only a saved draw outlasts this tab. Open it to send anyone’s again, without seeing a pair.
        Keep that file to yourself.
      </p>
      <Actions>
        <SaveButton kind="primary" name="my-secret-santa">
          Save this draw
        </SaveButton>
        <Button onClick={saveAll}>Save a file for each, as a zip</Button>
      </Actions>
    </>
  );
}
