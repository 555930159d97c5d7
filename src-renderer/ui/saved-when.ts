const MILLISECONDS_PER_MINUTE = 60_000;
const MINUTES_PER_HOUR = 60;
const HOURS_PER_DAY = 24;

const relative = new Intl.RelativeTimeFormat('en');
const calendar = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });

/** "5 minutes ago" within a day, and the date after that. */
export function savedWhen(savedAt: string, nowMilliseconds: number): string {
  const minutes = Math.floor((nowMilliseconds - Date.parse(savedAt)) / MILLISECONDS_PER_MINUTE);
  const hours = Math.floor(minutes / MINUTES_PER_HOUR);
  if (minutes < 1) return 'just now';
  if (hours < 1) return relative.format(-minutes, 'minute');
  return hours < HOURS_PER_DAY ? relative.format(-hours, 'hour') : calendar.format(Date.parse(savedAt));
}
