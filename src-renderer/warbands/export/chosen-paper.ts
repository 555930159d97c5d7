import { type Paper, usualPaper } from '../../../src-core/formats/pages/paper';

/** The paper belongs to this computer's printer, so it is kept outside the campaign. */
const STORAGE_KEY = 'paper';

export function chosenPaper(): Paper {
  const stored = localStorage.getItem(STORAGE_KEY);
  return stored === 'a4' || stored === 'letter' ? stored : usualPaper(navigator.language);
}

export function rememberPaper(paper: Paper): void {
  localStorage.setItem(STORAGE_KEY, paper);
}
