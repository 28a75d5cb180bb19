/** `ways` out of `all` as a percentage. Only a certainty reads 100%, and only an impossibility 0%. */
export function showChance(ways: number, all: number): string {
  const hundredths = Math.round((ways * 10_000) / all);
  if (hundredths === 0 && ways > 0) return 'under 0.01%';
  if (hundredths === 10_000 && ways < all) return 'over 99.99%';
  return `${hundredths / 100}%`;
}
