// The Draw part: exactly fair choices, from the pairs procedure to a raffle with a receipt.
import type { Part } from '../part';
import './board.css';
import './results.css';
import './figures.css';
import './workbench.css';
import './event.css';
import { AnyDraw } from './lessons/AnyDraw';
import { EveryResult } from './lessons/EveryResult';
import { Flip } from './lessons/Flip';
import { OneFlipBetter } from './lessons/OneFlipBetter';
import { StartingOver } from './lessons/StartingOver';
import { Check } from './workbench/Check';
import { Gift } from './workbench/Gift';
import { MakeDraw } from './workbench/MakeDraw';
import { drawPrivacy, runPrivacy, verifyPrivacy } from './workbench/privacy';
import { RunAnnounced } from './workbench/RunAnnounced';
import { Sheet } from './workbench/Sheet';
import { Verify } from './workbench/Verify';

export const draw: Part = {
  id: 'draw',
  name: 'Draw',
  tagline: 'Choose exactly fairly',
  lessons: [
    { id: 'flip', label: 'Flip', title: 'Four of nine, with a coin', View: Flip },
    { id: 'results', label: 'Every result', title: 'Why is it fair?', View: EveryResult },
    { id: 'restart', label: 'Starting over', title: 'A tempting shortcut', View: StartingOver },
    { id: 'better', label: 'One flip better', title: 'Wasting nothing', View: OneFlipBetter },
    { id: 'any', label: 'Any draw', title: 'From a raffle to a pack of cards', View: AnyDraw },
  ],
  workbench: [
    { id: 'make', label: 'Draw', title: 'Make a fair draw', View: MakeDraw, privacy: drawPrivacy },
    {
      id: 'run',
      label: 'Announced',
      title: 'An announced draw',
      View: RunAnnounced,
      privacy: runPrivacy,
      opens: { marked: /"format": *"coinwise-announcement\//, as: 'announcement' },
    },
    {
      id: 'verify',
      label: 'Verify',
      title: 'Verify a receipt',
      View: Verify,
      privacy: verifyPrivacy,
      opens: { marked: /"format": *"coinwise-receipt\//, as: 'pasted' },
    },
    { id: 'sheet', label: 'By hand', title: 'Draw with no computer', View: Sheet },
    { id: 'check', label: 'Check', title: 'Check your own procedure', View: Check },
  ],
  unlisted: [{ id: 'gift', label: 'Gift', title: 'Secret Santa', View: Gift }],
  home: 'make',
};
