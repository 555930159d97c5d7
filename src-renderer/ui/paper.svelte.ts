import { type Paper, usualPaper } from '../../src-core/print/pages/paper';
import { preference, rememberPreference } from './preferences';

/** The paper belongs to this computer's printer, so it is kept outside the campaign. */
const STORAGE_KEY = 'paper';

const stored = preference(STORAGE_KEY);
let paper = $state<Paper>(stored === 'a4' || stored === 'letter' ? stored : usualPaper(navigator.language));

export function chosenPaper(): Paper {
  return paper;
}

export function choosePaper(picked: Paper): void {
  paper = picked;
  rememberPreference(STORAGE_KEY, picked);
}
