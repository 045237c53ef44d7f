import './scale.css';
import './trees.css';
import './screens.css';
import type { Part } from '../part';
import { Eight } from './lessons/Eight';
import { Nine } from './lessons/Nine';
import { One } from './lessons/One';
import { Planned } from './lessons/Planned';
import { Thirds } from './lessons/Thirds';
import { Twelve } from './lessons/Twelve';
import { Build } from './workbench/Build';
import { Check } from './workbench/Check';
import { Deduce } from './workbench/Deduce';
import { FreePlay } from './workbench/FreePlay';
import { Gallery } from './workbench/Gallery';
import { Mark, markPrivacy } from './workbench/Mark';
import { blankPuzzle } from './workbench/PuzzleFields';
import { Sheet } from './workbench/Sheet';
import { Solve } from './workbench/Solve';
import { Table } from './workbench/Table';

/** What a teacher sets. */
const setting = [...Object.keys(blankPuzzle), 'within'];

export const weigh: Part = {
  id: 'weigh',
  name: 'Weigh',
  tagline: 'Find the fake coin',
  lessons: [
    { id: 'nine', label: 'Nine coins', title: 'Find the heavy coin', View: Nine },
    { id: 'one', label: 'One weighing', title: 'Could one weighing do?', View: One },
    { id: 'eight', label: 'Eight coins', title: 'Eight coins and a trap', View: Eight },
    { id: 'thirds', label: '27 and 100', title: 'Many more coins', View: Thirds },
    { id: 'planned', label: 'Plan ahead', title: 'Both weighings planned', View: Planned },
    { id: 'twelve', label: 'Heavy or light', title: 'Twelve coins, heavy or light', View: Twelve },
  ],
  workbench: [
    { id: 'solve', label: 'Solve', title: 'Solve any puzzle', View: Solve },
    { id: 'famous', label: 'Puzzles', title: 'Famous puzzles to play', View: Gallery },
    { id: 'play', label: 'Play', title: 'Play against the scale', View: FreePlay, setting },
    {
      id: 'build',
      label: 'Build',
      title: 'Build a whole strategy',
      View: Build,
      setting: [...setting, 'name'],
    },
    {
      id: 'check',
      label: 'Check',
      title: 'Check your own strategy',
      View: Check,
      setting,
      opens: {
        marked: /^# coinwise strategy|"format": *"coinwise-(strategy|proof)\//m,
        as: 'strategy',
      },
    },
    { id: 'deduce', label: 'Deduce', title: 'What do your weighings show?', View: Deduce },
    { id: 'table', label: 'Table', title: 'The fewest weighings, coin by coin', View: Table },
    { id: 'sheet', label: 'Sheet', title: 'A problem sheet with its key', View: Sheet },
    {
      id: 'mark',
      label: 'Mark',
      title: 'Mark a class’s strategies',
      View: Mark,
      privacy: markPrivacy,
      setting,
    },
  ],
};
