export const TEAM_COLOURS = [
  'light-dark(#17693a, #68cf8d)',
  'light-dark(#b0222f, #f78b92)',
  'light-dark(#1a5aab, #72b0f7)',
  'light-dark(#7a5600, #e8bd52)',
  'light-dark(#0b666b, #5ccbd0)',
  'light-dark(#6a3bb8, #bd9cf8)',
];

export const REPLAY_STYLE = `
:root { color-scheme: light dark; --line: light-dark(#e0dcd4, #323845); --bg: light-dark(#fbfaf8, #14161b); }
body { max-width: 900px; margin: 0 auto; padding: 24px; background: var(--bg); color: light-dark(#1e2026, #e9ebf0);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h3, p { margin: 0; }
p:empty { display: none; }
nav { position: sticky; top: 0; display: flex; gap: 16px; overflow-x: auto; padding: 12px 0; background: var(--bg);
  border-bottom: 1px solid var(--line); white-space: nowrap; }
a, .alert { color: light-dark(#9a4608, #f2a35c); }
section { scroll-margin-top: 56px; }
ol { padding: 0; list-style: none; }
li { padding: 3px 0 3px 17px; }
summary { margin-left: -17px; cursor: pointer; }
.faint, .roll, small, details p { color: light-dark(#595d68, #a1a8b7); font-weight: normal; }
.narration { font-style: italic; white-space: pre-wrap; }
.verdict { margin-bottom: 16px; font-size: 20px; font-weight: bold; }
.fighters { display: grid; grid-template-columns: repeat(auto-fill, minmax(200px, 1fr)); gap: 10px; font-size: 13px; }
.fighter { padding: 10px 12px; border: 1px solid var(--line); border-radius: 10px; }
meter { width: 100%; }
${TEAM_COLOURS.map((colour, index) => `.team${index} { color: ${colour}; }`).join('\n')}
`;
