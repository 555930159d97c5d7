import { preference, rememberPreference } from './preferences';

export type ThemeChoice = 'dark' | 'light' | 'system';

/** Sent to the window once the colours have changed, for canvases, which CSS does not repaint. */
export const THEME_CHANGED = 'themechanged';

const systemIsLight = matchMedia('(prefers-color-scheme: light)');
const stored = preference('theme');

let chosen = $state<ThemeChoice>(stored === 'light' || stored === 'system' ? stored : 'dark');

export function chosenTheme(): ThemeChoice {
  return chosen;
}

export function chooseTheme(choice: ThemeChoice): void {
  chosen = choice;
  rememberPreference('theme', choice);
  showTheme();
}

/** Call it before the first paint. */
export function startTheme(): void {
  showTheme();
  systemIsLight.addEventListener('change', showTheme);
}

function showTheme(): void {
  const isLight = chosen === 'system' ? systemIsLight.matches : chosen === 'light';
  const root = document.documentElement;
  root.dataset.theme = isLight ? 'light' : 'dark';
  // The desktop host opens its next window in this colour.
  document
    .querySelector('meta[name=theme-color]')
    ?.setAttribute('content', getComputedStyle(root).getPropertyValue('--ground'));
  window.dispatchEvent(new Event(THEME_CHANGED));
}
