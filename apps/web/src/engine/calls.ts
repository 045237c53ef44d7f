// What may be asked of each command, and what it answers, from the engine's own tables and replies.
import type { Announcement, Commands, Cost, Marks, Replies } from '../../types/generated';

/** As "weigh.solve". */
export type CallName = keyof Replies;

/** The options of those commands. */
export type OptionName<Name extends CallName = CallName> = Name extends unknown
  ? keyof Commands[Name]
  : never;

type Declared<Name extends CallName, Option> = Name extends unknown
  ? Commands[Name][Option & keyof Commands[Name]]
  : never;

/** The values that an option allows, such as its few words. */
export type Word<Name extends CallName, Option extends OptionName<Name>> =
  Declared<Name, Option> extends { value: infer Value } ? Value : never;

/** Text to be taken as it stands. Any other is trimmed, and leaves its option out if it is blank. */
export const whole = (text: string) => [text] as const;

type Given<Option> = Option extends { value: infer Value; repeats: infer Repeats }
  ? Value | '' | undefined | (Repeats extends true ? readonly Value[] : readonly [Value])
  : never;

/**
 * A request has only its command's options. What a visitor typed may be any text, for the library to
 * judge, but what the page itself writes must be allowed. `bytes` stands in for the device's, and
 * `beside` has the files that another file names.
 */
export type Request<Name extends CallName, Asked> = Asked & NoInfer<Allowed<Name, Asked>>;

type Allowed<Name extends CallName, Asked> = {
  [Option in keyof Asked]: Option extends 'beside'
    ? Asked[Option]
    : Option extends OptionName<Name> | 'bytes'
      ? string extends Asked[Option]
        ? Asked[Option]
        : Given<Declared<Name, Option>>
      : never;
};

/** A few options change what a command answers. */
export type ReplyTo<Name extends CallName, Asked> = Asked extends { cost: true }
  ? Cost
  : Asked extends { announce: string }
    ? Announcement
    : Asked extends { marks: true }
      ? Marks
      : Replies[Name];
