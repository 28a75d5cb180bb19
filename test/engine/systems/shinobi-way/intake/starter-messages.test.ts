import { shinobiWay } from '../../../../../src/engine/systems/shinobi-way/system.ts';
import { checkMessages, situationAfter } from '../../../support/messages.ts';

const puppet = shinobiWay.starterCatalog.find(({ kind }) => kind === 'puppet')!.name;
const sheet = (name: string, team: string, more: object = {}) => ({ name, team, rank: 'B', ...more });
const fighters = [
  sheet('Joe', 'Leaf', { equipped: [puppet] }),
  sheet('Tem', 'Leaf'),
  sheet('Ruka', 'Sand', { equipped: [puppet] }),
];

checkMessages(shinobiWay, situationAfter(shinobiWay, { fighters, rounds: [] }), '@Joe', {
  'headset calls': [
    ['Headset Call to the village', 'Headset Call to the village'],
    ['Headset Call Tem', 'Headset Call to Tem'],
    ['call Tem on my headset', 'Headset Call to Tem'],
  ],
  'puppets of one name': [
    [`${puppet} uses Basic Strike on Ruka`, `Joe's ${puppet} uses Basic Strike on Ruka`],
    [`Basic Strike on ${puppet}`, `Basic Strike on Ruka's ${puppet}`],
    [`${puppet} uses Basic Strike on ${puppet}`, `Joe's ${puppet} uses Basic Strike on Ruka's ${puppet}`],
    [`Dismiss ${puppet}`, `Dismiss Joe's ${puppet}`],
  ],
});

const longNames = [sheet('Kaito Uzumaki', 'Leaf'), sheet('Ruka Sato', 'Sand', { equipped: [puppet] })];
checkMessages(shinobiWay, situationAfter(shinobiWay, { fighters: longNames, rounds: [] }), '@Kaito Uzumaki', {
  'a first name is the fighter, not what they control': [
    ["[b]Kaito's actions[/b]\nRest", 'Rest'],
    ['Kaito uses Basic Strike on Ruka', 'Basic Strike on Ruka Sato'],
  ],
});
