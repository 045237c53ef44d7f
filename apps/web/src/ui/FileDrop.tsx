import { useState } from 'preact/hooks';
import type { CallError, DroppedFile } from '../engine';
import { useField, type Labelled } from './fields';
import { Icon } from './Icon';

const mostMegabytes = 30;

interface FileDropProps extends Labelled {
  accept?: string;
  /** Give one of these: the second lets several files be dropped at once. */
  onFile?: (file: DroppedFile) => void;
  onFiles?: (files: DroppedFile[]) => void;
}

const read = (file: File) =>
  new Promise<DroppedFile>((resolve, reject) => {
    const refuse = (why: string) => reject(new Error(`${file.name}: ${why}`));
    if (file.size > mostMegabytes * 1e6) {
      refuse(`it is past the page's limit of ${mostMegabytes} MB; use the command line`);
      return;
    }
    const reader = new FileReader();
    reader.onerror = () => refuse('it cannot be read; choose it again');
    reader.onload = () =>
      resolve({ name: file.name, base64: (reader.result as string).split(',')[1] ?? '' });
    reader.readAsDataURL(file);
  });

/** The file input lies unseen over the whole box, so dropping, tapping and keys all just work. */
export function FileDrop(props: FileDropProps) {
  const [trouble, setTrouble] = useState<CallError>();
  const [isOver, setOver] = useState(false);
  const { control, notes } = useField({ ...props, error: trouble ?? props.error });

  function take(list: FileList | null | undefined) {
    const chosen = [...(list ?? [])].slice(0, props.onFiles ? undefined : 1);
    Promise.all(chosen.map(read)).then(
      (files) => {
        setTrouble(undefined);
        props.onFiles?.(files);
        if (files[0]) props.onFile?.(files[0]);
      },
      (cause: unknown) =>
        setTrouble({ message: (cause as Error).message, field: props.name, options: [] }),
    );
  }

  return (
    <div class="field whole">
      <div class={isOver ? 'drop over' : 'drop'}>
        <Icon name="file" />
        <label for={control.id}>{props.label}</label>
        <input
          {...control}
          class="covering"
          type="file"
          accept={props.accept}
          multiple={!!props.onFiles}
          onChange={({ currentTarget }) => {
            take(currentTarget.files);
            currentTarget.value = ''; // so that the same file, once mended, can be chosen again
          }}
          onDragEnter={() => setOver(true)}
          onDragOver={(event) => event.preventDefault()}
          onDragLeave={() => setOver(false)}
          onDrop={(event) => {
            event.preventDefault();
            setOver(false);
            take(event.dataTransfer?.files);
          }}
        />
      </div>
      {notes}
    </div>
  );
}
