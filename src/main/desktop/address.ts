export const SCHEME = 'hantei';
const ORIGIN = `${SCHEME}://app`;
export const HOME = `${ORIGIN}/`;

/** Node's URL class gives no origin for a custom scheme, so the text is compared. */
export function isOwn(url: string): boolean {
  return url === ORIGIN || url.startsWith(HOME);
}
