// Runs the library, off the page's thread, one call at a time.
import createEngine, { type Engine } from 'built:loader';
import { bytesOf, fromBase64, textOf } from './bytes';
import { encodingChoices } from './encodings';
import { labelOf } from './labels';
import type { Complaint, FromWorker, ToWorker } from './messages';
import { systemServices, type Services } from './services';

const mostReportsASecond = 20;

const post = (message: FromWorker) => postMessage(message);

/** The call in hand, with each dropped file set aside under a number. */
let call = '';
let files: string[] = [];
let second = 0;
let reports = 0;

function askingForEncoding(error: Complaint): Complaint {
  const [file, other] = files;
  if (error.doubt || !error.options.includes('encoding') || !file || other) return error;
  const text = `${error.message.replace(/;[^;]*$/, '')}. Which of these reads rightly?`;
  return { ...error, doubt: { text, choices: encodingChoices(fromBase64(file)) } };
}

const services: Services = {
  ...systemServices,
  call: () => bytesOf(call),
  file: (number) => fromBase64(files[Number(textOf(number))] ?? ''),
  label: (name) => bytesOf(labelOf(textOf(name))),
  progress(news) {
    const now = Math.floor(Date.now() / 1000);
    reports = now === second ? reports + 1 : 1;
    second = now;
    if (reports <= mostReportsASecond) post({ progress: textOf(news) });
    return bytesOf();
  },
  answer(json) {
    const answer = JSON.parse(textOf(json)) as FromWorker;
    post('error' in answer ? { error: askingForEncoding(answer.error) } : answer);
    return bytesOf();
  },
};

async function start(packed: string): Promise<Engine> {
  const unzip = new DecompressionStream('gzip');
  const stream = new Blob([fromBase64(packed)]).stream().pipeThrough(unzip);
  return createEngine({ wasmBinary: await new Response(stream).arrayBuffer(), services });
}

function run(engine: Engine, order: string) {
  files = [];
  call = JSON.stringify(JSON.parse(order), (_, value: unknown) => {
    if (typeof value !== 'object' || value === null || !('base64' in value)) return value;
    const dropped = String(files.push(String(value.base64)) - 1);
    return { ...value, base64: undefined, dropped };
  });
  engine._coinwise_call();
}

let started: Promise<Engine> | undefined;

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ('packed' in data) started = start(data.packed);
  else {
    started
      ?.then((engine) => run(engine, data.call))
      .catch((cause: unknown) => post({ crash: String(cause) }));
  }
};
