// The files that a class hands in. A mended one may replace the first, but two pupils' may share a name.
import { useMemo, useState } from 'preact/hooks';
import { labels, useCall, type DroppedFile } from '../../engine';
import { fromBase64, strictlyDecoded, textOf } from '../../engine/bytes';
import { discarding, settlerOf } from '../../link';
import { codeIn } from '../../link/parcel';
import { Actions, Asking, Button, count, FileDrop, inWords, JobStatus, More } from '../../ui';
import { EncodingField } from '../../ui/TextOrFile';

/** Each pupil's computer may have its own encoding, so each such file is asked about. */
function NotUnicode(props: { file: DroppedFile; onChange: (encoding?: string) => void }) {
  const { file, onChange } = props;
  const settler = settlerOf(['encoding'], ({ encoding }) => onChange(encoding));
  const job = useCall('lesson.read', { file }, settler);
  const label = `${labels.encoding} of ${file.name}`;
  return (
    <>
      <JobStatus job={job} />
      <EncodingField file={file} label={label} error={job.error} onChange={onChange} />
    </>
  );
}

/** All that matters of a copy of the page is the code in it. */
function slimmed(file: DroppedFile): DroppedFile {
  const text = textOf(fromBase64(file.base64));
  const code = /^<!doctype html/i.test(text) && codeIn(text);
  return code ? { ...file, base64: btoa(code) } : file;
}

interface ClassFilesProps {
  files: DroppedFile[];
  onChange: (all: DroppedFile[]) => void;
}

export function ClassFiles({ files, onChange }: ClassFilesProps) {
  const [repeats, setRepeats] = useState<string[]>([]);
  const [namesakes, setNamesakes] = useState<DroppedFile[]>([]);
  const add = (dropped: DroppedFile[]) => {
    const more = dropped.map(slimmed);
    const isHere = (file: DroppedFile) =>
      files.some(({ name, base64 }) => name === file.name && base64 === file.base64);
    const fresh = more.filter((file) => !isHere(file));
    setRepeats(more.filter(isHere).map(({ name }) => name));
    setNamesakes(fresh.filter((file) => files.some(({ name }) => name === file.name)));
    onChange([...files, ...fresh]);
  };
  const remove = (news: string, isGone: (file: DroppedFile) => boolean) => {
    setNamesakes([]);
    discarding(news, () => onChange(files.filter((file) => !isGone(file))));
  };
  const isOutdated = (file: DroppedFile) =>
    namesakes.some(({ name, base64 }) => name === file.name && base64 !== file.base64);
  const notUnicode = useMemo(
    () => files.filter(({ base64 }) => strictlyDecoded(fromBase64(base64)) === undefined),
    [files],
  );
  return (
    <>
      <FileDrop
        name="files"
        label="Drop or choose their files"
        hint={repeats.length > 0 && `Already here, and not added again: ${inWords(repeats)}.`}
        onFiles={add}
      />
      {namesakes.length > 0 && (
        <Asking
          answers={[
            {
              label: 'Replace the earlier',
              choose: () => remove('The earlier work was replaced.', isOutdated),
            },
            { label: 'Keep both', choose: () => setNamesakes([]) },
          ]}
        >
          You had {inWords(namesakes.map(({ name }) => name))} already. Is this mended work, or
          another pupil’s?
        </Asking>
      )}
      {files.length > 0 && (
        <More label={count(files.length, 'file')}>
          <Actions>
            {files.map((file, index) => (
              <Button
                key={index}
                onClick={() => remove(`${file.name} was removed.`, (other) => other === file)}
              >
                <span>
                  Remove <bdi>{file.name}</bdi>
                </span>
              </Button>
            ))}
            <Button onClick={() => remove('The files were removed.', () => true)}>
              Remove all
            </Button>
          </Actions>
        </More>
      )}
      {notUnicode.map((file, index) => (
        <NotUnicode
          key={index}
          file={file}
          onChange={(encoding) =>
            onChange(files.map((other) => (other === file ? { ...file, encoding } : other)))
          }
        />
      ))}
    </>
  );
}
