// The words of headers and labels. A phrase is written without its spaces, and case and accents do not count.

export const VOCABULARY = {
  // Pools
  xp: 'xp exp experience xps experiencepoints ep erfahrung erfahrungspunkte px pe experiencia esperienza',
  money: 'gold gp money cash coin coins goldpieces purse wealth funds geld oro goldstucke',
  /** Money, in a column of numbers. */
  loot: 'loot treasure',
  /** What other games advance or pay by. */
  currency:
    'karma nuyen credits eddies eurobucks crowns dollars caps bp buildpoints characterpoints cp sp skillpoints ip improvementpoints ap adventurepoints advancementpoints beats tp',
  /** What other games count on the side. */
  resource:
    'downtime downtimedays dtd renown reputation rep fame infamy honor honour glory prestige streetcred notoriety influence favor favors favour favours inspiration heropoints fatepoints',

  // Amounts
  amount:
    'amount howmuch amounts values figures numbers amt points pts point change changes difference diff delta net each apiece share per perplayer perpc percharacter perhead perperson adjustment betrag punkte montant cantidad puntos',
  gain: 'gained gain gains earned earn earnings earnt awarded award awards reward rewards rewarded received receive receipts got given granted grant won win found find looted added add plus in inflow incoming credit credited income deposit deposits deposited acquired accrued erhalten verdient einnahme einnahmen gagne gagnes recu ganado ganada ganados ingreso ingresos',
  spend:
    'spent spend spends spending cost costs price paid pay payment payments used use lose lost loss losses out outflow outgoing outgoings outgo outlay minus less debit debited deducted deduct deduction deductions subtract subtracted removed expense expenses expended expenditure expenditures withdrawal withdrawals withdraw withdrawn withdrew ausgegeben ausgabe ausgaben kosten depense depenses gastado gastada gastados gasto gastos',
  /** Where points come from. */
  source:
    'bonus bonuses combat roleplay roleplaying rp quest quests story milestone base extra monster monsters kill kills exploration social encounter encounters attendance journal recap mission job session adventure loot treasure sale sales sold sell refund refunded wage wages salary payout gift bounty prize finale epilogue prologue oneshot',
  /** What points go on. */
  outlay:
    'purchase purchases purchased bought buy buys shopping advance advancement upgrade training fee fees upkeep lifestyle rent tax taxes bribe penalty fine donation tithe repair repairs',
  /** What is a spend of any pool. Training may as well earn xp. */
  buying: 'purchase purchases purchased bought buy buys shopping advance advancement upgrade',
  /** They hint that amounts are of money. */
  banking: 'income expense expenses deposit deposits withdrawal withdrawals',
  /** An award before it is shared. */
  pot: 'split tosplit toshare divided pot party group',

  // Figures worked out from amounts
  total:
    'total totals tot ttl totale totaux totales totaal subtotal subtotals sum sums summe gesamt insgesamt zwischensumme somme suma σ overall altogether alltold inall allinall tally lifetime career',
  balance:
    'balance balances bal running cumulative cumul accumulated remaining remainder unspent tospend unused available sofar todate onhand inhand banked leftover saldo solde kontostand ubrig restant',
  /** A balance in a header or a footer, and ordinary words in a note. */
  closing:
    'current currently now left end ending final closing after new bank held has owned standing result stand rest aktuell',
  opening:
    'starting start starts opening initial was beginning before previous prior prev old carried carry carryover carriedover carriedforward carryforward broughtforward broughtover bf bfwd anfang ubertrag startwert inicial',
  derived:
    'average avg mean median needed need needs required goal target bestnight bestsession topscore highscore next tonext togo tolevel threshold perhour persession percent percentage pct progress rate highest lowest maximum minimum durchschnitt moyenne',
  /** Derived in a footer, and a name anywhere else. */
  statistic: 'max min count',
  /** A character's name, where one could stand. */
  nickname:
    'max min dex con cha wis judge arc speed summer winter autumn spring glory honor honour story agent silver copper',
  /** Part of a name that follows, as in "Old Tom". */
  epithet: 'old new silver copper',
  /** Numbers that are no amounts. */
  aside:
    'hours hour hrs duration length minutes mins time players attendees heads headcount numberpresent howmany ways partysize size sessions games attended gm dm dci judge storyteller referee id row line week month year season chapter act arc tier cr apl age hp hitpoints ac armorclass armourclass speed initiative str dex con int wis cha strength dexterity constitution intelligence wisdom charisma proficiency height weight qty quantity phone version table',
  index: 'no nr num number entry ref',

  // What a row is about
  character:
    'character characters char chars pc pcs hero heroes adventurer adventurers investigator investigators runner runners toon who recipient recipients awardedto givento paidto member members partymember agent present attendees participants wer qui quien charakter figur held spielfigur personnage perso pj personaje personaggio personagem',
  name: 'name names nom nombre',
  player: 'player players spieler joueur jugador',
  date: 'date dates dated started created updated joined when timestamp datetime played playedon datum fecha data',
  real: 'real irl realworld ooc',
  day: 'day gameday ingameday campaignday tag jour dia',
  session:
    'session sess sesh game episode ep night gamenight evening meeting sitting sitzung spielabend abend seance sesion sessione sessao partie',
  title: 'title adventure event scenario module quest mission run encounter abenteuer',
  note: 'reason note notes description desc details detail why what whatfor whathappened memo comment comments remark remarks summary source activity item items location place where class race notiz notizen grund bemerkung beschreibung raison motif nota notas motivo',
  skill:
    'skill skills trait traits feat feats ability abilities attribute talent discipline power advantage merit fertigkeit competence habilidad',
  flaw: 'flaw flaws disadvantage disadvantages hindrance drawback',
  /** A column that may name skills, or anything else that was paid for. */
  purchase:
    'spenton spentfor usedon usedfor paidfor purchase purchases purchased bought buy advance advances advancement improvement improvements upgrade upgrades raised learned',
  level: 'level levels lvl lv rank ranks rating dots stufe niveau nivel',
  /** A column that says which way an amount goes, or which pool it is of. */
  kind: 'type kind category action transaction direction flow sign operation typ art tipo',
  unit: 'pool currency resource unit units denomination',
  everyone:
    'all everyone everybody party group whole wholeparty entireparty allpcs allplayers allcharacters team crew alle gruppe tous groupe todos grupo tutti gruppo',

  // Titles and tabs
  log: 'log logs logsheet ledger tracker tracking sheet tab table history record records campaign data main master export import tabelle feuille feuil hoja',
  summary: 'summary overview dashboard standings roster leaderboard status ubersicht',
  period: 'session week month year season chapter act arc book part volume q spring summer autumn fall winter archive',
  reference:
    'prices pricelist shop store items inventory equipment npc npcs monsters rules lookup lookups levels leveltable xptable thresholds template readme instructions help settings config lists notes spells calendar',
  filler:
    'the a an of for to from by at on this that my our and or with as is up so far s grand sub end im in de du des la le der die',
} as const;

export type Tag = keyof typeof VOCABULARY;

/** Each coin's worth in gold. */
export const COINS: Readonly<Record<string, number>> = {
  ...{ pp: 10, platinum: 10, gp: 1, gold: 1, electrum: 0.5 },
  ...{ sp: 0.1, silver: 0.1, cp: 0.01, copper: 0.01 },
};

/** These are coins only beside other coins, or after an amount. */
export const SHORT_COINS: Readonly<Record<string, number>> = { ep: 0.5, g: 1, s: 0.1, c: 0.01 };

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(' '));

/** What stands in the place of an amount that is none. */
export const NOTHING = setOf(
  'absent abs away na none nil null missed missing out sick ill noshow notpresent notthere skipped dnp dead retired excused cancelled canceled nogame nosession notyet notjoined gm dm abwesend fehlt ausente',
);
/** What a header or a tab may say after a character's name. */
export const BESIDE_NAMES = setOf(
  'haul cut take takings score diary notes cont contd continued ctd there here present attended attending came played',
);
/** What may follow a name and a dash. */
export const CALLINGS = setOf(
  'artificer barbarian bard cleric druid fighter mage monk paladin priest ranger rogue sorcerer thief warlock warrior witch wizard human elf dwarf halfling gnome orc tiefling',
);
export const TICKS = setOf('x y yes true 1 p present here attended ja oui si wahr vrai ✓ ✔ ✅ ☑ ☒ √ • ● * +');
export const CROSSES = setOf('n no false 0 a nein non falsch faux ☐ ○ ✗ ✘ ❌');
export const DITTOS = setOf("\" '' ” 〃 ^ ditto same");
