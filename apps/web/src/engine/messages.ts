// What passes between the page and a Worker.

/** The first message brings the module. Each later one is a call, as JSON. */
export type ToWorker = { packed: string } | { call: string };

/** A file's bytes as they are, since only the library decodes text. */
export interface DroppedFile {
  name: string;
  base64: string;
  /** If blank, it is Unicode. */
  encoding?: string;
  /** The link names it, but this tab does not have it. */
  isMissing?: boolean;
}

/** What an option that names a file takes here. A string is the file's text. */
export type GivenFile = string | { name: string; text: string } | DroppedFile;

/** A flag's value is empty. */
export interface Setting {
  option: string;
  value: string;
}

/** What is in doubt about the input, and the ways to go on. */
export interface Doubt {
  text: string;
  choices: { meaning: string; settings: Setting[] }[];
}

/** An error or a warning, with the option at fault, if any, and those that it mentions. */
export interface Complaint {
  message: string;
  field: string;
  options: string[];
  doubt?: Doubt;
}

export type Answer = { reply: unknown } | { error: Complaint };

export type FromWorker = Answer | { progress: string } | { crash: string };
