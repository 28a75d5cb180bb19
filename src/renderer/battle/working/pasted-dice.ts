/** What is written around the faces: a list's numbering, who rolled, how many dice of what size, and the total. */
const NOT_FACES = [
  /^.*\brolled\b/gimu,
  /^ *\d+[.)] +(?=\d+\s*$)/gmu,
  /(\d+ +)?\d+-sided|\b\d*d\d+\b/giu,
  /(\btotal\W*|= *)\d+( *\(\d+ *- *\d+\))?/giu,
];

/** The faces in pasted text, in order: "4, 17 9" and "Ryu rolled 2 20-sided dice: 4, 17 Total: 21 (2-40)". */
export function pastedDice(text: string): number[] {
  const faces = NOT_FACES.reduce((left, pattern) => left.replaceAll(pattern, ' '), text);
  return (faces.match(/(?<![\p{L}\d])-?\d+(?![\p{L}\d])/gu) ?? []).map(Number);
}
