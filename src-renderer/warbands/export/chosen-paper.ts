import { type Paper, usualPaper } from '../../../src-core/formats/pages/paper';
import { preference, rememberPreference } from '../../ui/preferences';

/** The paper belongs to this computer's printer, so it is kept outside the campaign. */
const STORAGE_KEY = 'paper';

export function chosenPaper(): Paper {
  const stored = preference(STORAGE_KEY);
  return stored === 'a4' || stored === 'letter' ? stored : usualPaper(navigator.language);
}

export function rememberPaper(paper: Paper): void {
  rememberPreference(STORAGE_KEY, paper);
}
