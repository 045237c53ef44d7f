// What each family gives the page.
import type { ComponentType } from 'preact';
import type { Privacy } from './link';

export interface Screen {
  /** Its name in links, which must keep working. */
  id: string;
  /** A word or three, for the ladder or a tab. */
  label: string;
  title: string;
  View: ComponentType;
  /** What must stay out of its link, besides a dropped file. */
  privacy?: Privacy;
  /** The values that set its task, as a teacher's puzzle does. Starting afresh keeps them. */
  setting?: readonly string[];
  /** How Open knows a saved file of this screen's, and the value that takes its text. */
  opens?: { marked: RegExp; as: string };
}

export interface Part {
  id: string;
  name: string;
  tagline: string;
  lessons: Screen[];
  workbench: Screen[];
  /** Screens that only a link leads to. */
  unlisted?: Screen[];
  /** The screen that it opens on, if not the first lesson. */
  home?: string;
}
