// Makes up legal teams for generate.go, which between them use all that the format allows.
"use strict";

const path = require("node:path");

/** @typedef {Record<string, any>} Thing One of Showdown's own objects. */

/** A Deck deals its names in a random order, and begins again when it has dealt them all. */
class Deck {
  /** @param {string[]} names @param {Thing} rng */
  constructor(names, rng) {
    this.names = names;
    this.rng = rng;
    /** @type {string[]} */
    this.left = [];
  }

  /** @returns {string[]} Those that have yet to be dealt. */
  waiting() {
    if (!this.left.length) this.rng.shuffle((this.left = [...this.names]));
    return this.left;
  }

  /** @param {string} name */
  dealt(name) {
    this.left = this.left.filter((other) => other !== name);
  }
}

/** @param {string} folder */
module.exports = (folder) => {
  const { Dex, PRNG, Teams, TeamValidator } = require(path.join(folder, "dist/sim"));
  const dex = Dex.forFormat("gen9ou");
  const validator = new TeamValidator("gen9ou");

  /** @param {Thing} table @returns {Thing[]} */
  const current = (table) => table.all().filter((/** @type {Thing} */ entry) => entry.exists && !entry.isNonstandard);
  /** @param {Thing} set @returns {boolean} */
  const allowed = (set) => !validator.validateSet(structuredClone(set), {});

  /** Each allowed species as a plain set, with the moves that it might learn. Smeargle comes last, as it learns nearly all. */
  const starters = current(dex.species)
    .filter((s) => !s.battleOnly && !validator.ruleTable.isBannedSpecies(s))
    .sort((a, b) => Number(a.name === "Smeargle") - Number(b.name === "Smeargle"))
    .flatMap((s) => {
      const pool = [...dex.species.getMovePool(s.id)].map((id) => dex.moves.get(id).name);
      const abilities = /** @type {string[]} */ (Object.values(s.abilities));
      const plain = { species: s.name, level: 100, item: s.requiredItem ?? "", nature: "Serious", evs: { hp: 4, atk: 0, def: 0, spa: 0, spd: 0, spe: 0 } };
      for (const move of pool.slice(0, 8)) {
        const ability = abilities.find((name) => allowed({ ...plain, ability: name, moves: [move] }));
        if (ability) return [{ set: { ...plain, ability, moves: [move] }, pool, abilities, base: s.baseSpecies, tera: s.requiredTeraType }];
      }
      return [];
    });

  /** @typedef {(typeof starters)[number]} Starter */
  /** @type {Record<string, (starter: Starter, name: string) => boolean>} Whether a species may have a move, an item or an ability. */
  const suits = {
    moves: ({ set, pool }, name) => pool.includes(name) && allowed({ ...set, moves: [name] }),
    items: ({ set }, name) => (set.item === "" || set.item === name) && allowed({ ...set, item: name }),
    abilities: ({ set, abilities }, name) => abilities.includes(name) && allowed({ ...set, ability: name }),
  };
  const legal = Object.fromEntries(Object.entries(suits).map(([kind, suit]) =>
    [kind, current(dex[kind]).map(({ name }) => name).filter((name) => starters.some((starter) => suit(starter, name)))]));

  /** @param {{seed: string, count: number}} request */
  return ({ seed, count }) => {
    const rng = new PRNG(seed);
    const decks = Object.fromEntries(Object.entries(legal).map(([kind, names]) => [kind, new Deck(names, rng)]));

    /** Builds a set around the next move or ability that is due, and fills it with what else is. @param {string} kind @param {string[]} bases */
    function deal(kind, bases) {
      const others = starters.filter(({ base }) => !bases.includes(base));
      rng.shuffle(others);
      const due = decks[kind].waiting().find((name) => others.some((starter) => suits[kind](starter, name)));
      const starter = others.find((one) => due === undefined || suits[kind](one, due)) ?? others[0];
      const evs = Object.fromEntries(Object.keys(starter.set.evs).map((stat) => [stat, 4 + 4 * rng.random(21)]));
      /** @type {Thing} */
      let set = { ...starter.set, evs, nature: rng.sample(dex.natures.all()).name, teraType: starter.tera ?? rng.sample(current(dex.types)).name };
      /** @param {Thing} change @returns {boolean} */
      const attempt = (change) => allowed({ ...set, ...change }) && !!(set = { ...set, ...change });

      const first = due === undefined ? [] : [due];
      const spare = [...starter.pool];
      rng.shuffle(spare);
      /** @type {string[]} */
      let moves = [];
      for (const move of [...(kind === "moves" ? first : []), ...decks.moves.waiting().filter((name) => spare.includes(name)), ...spare]) {
        if (moves.length < 4 && !moves.includes(move) && attempt({ moves: [...moves, move] })) moves = set.moves;
      }
      [...(kind === "abilities" ? first : []), ...decks.abilities.waiting()].some((ability) => starter.abilities.includes(ability) && attempt({ ability }));
      if (!set.item) decks.items.waiting().some((item) => attempt({ item }));

      moves.forEach((move) => decks.moves.dealt(move));
      decks.abilities.dealt(set.ability);
      decks.items.dealt(set.item);
      bases.push(starter.base);
      return set;
    }

    const teams = Array.from({ length: count }, () => {
      /** @type {string[]} */
      const bases = [];
      return Teams.export(["moves", "abilities", "abilities", "moves", "abilities", "abilities"].map((kind) => deal(kind, bases)));
    });
    return { ...legal, teams };
  };
};
