export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

/** "35 min", "47 h", "3 days". */
export function span(milliseconds: number): string {
  const minutes = Math.round(Math.abs(milliseconds) / MINUTE);
  if (minutes < 60) return `${Math.max(minutes, 1)} min`;
  const hours = Math.round(Math.abs(milliseconds) / HOUR);
  return hours <= 72 ? `${hours} h` : `${Math.round(hours / 24)} days`;
}

const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function moment(at: number): string {
  return MOMENT.format(at);
}

/** The value of a datetime-local input. */
export function localInputValue(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);
}
