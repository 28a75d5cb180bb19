/** "2,9", "1,000", "x2.9", "15%" and "−5" are numbers as people type them. */
export function readNumber(typed: string): number | null {
  const bare = typed
    .trim()
    .replace(/^[x×]|\s*%$/gi, '')
    .replace('−', '-');
  const plain = /^[-+]?[1-9]\d{0,2}(,\d{3})+$/.test(bare) ? bare.replaceAll(',', '') : bare.replace(',', '.');
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : null;
}
