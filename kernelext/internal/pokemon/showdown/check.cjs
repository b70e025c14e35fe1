// Plays battles at random for check.go, and records each choice, each draw of chance and the state that follows.
"use strict";

const path = require("node:path");

/** @typedef {Record<string, any>} Thing One of Showdown's own objects. */
/** @typedef {{luck: string, side: number, value: number, of: number, wins: number}} Draw As in checkdice.go. */
/** @typedef {{luck: string, who: Thing, depth: number, args: any[], odds: number[]}} Step A part of the rules that is under way. */

/** What a draw is for, by the condition whose event makes it. Any other effect's is a "whim". */
const conditionLuck = /** @type {Record<string, string>} */ ({
  slp: "duration", lockedmove: "duration", par: "hindrance", frz: "hindrance", attract: "hindrance", confusion: "hindrance", stall: "stall",
});

/**
 * Has a battle report its draws, but for those with one outcome. Its generator still makes them all.
 * @param {Thing} battle @param {Thing[][]} teams @param {(draw: Draw) => void} report
 */
function watchDraws(battle, teams, report) {
  /** @type {Step[]} */
  const steps = [];
  /** @param {Thing} owner @param {string} method @param {string} luck @param {(...args: any[]) => Thing} who */
  function label(owner, method, luck, who) {
    const original = owner[method];
    owner[method] = (/** @type {any[]} */ ...args) => {
      steps.push({ luck, who: who(...args), depth: battle.eventDepth, args, odds: [] });
      const result = original.apply(owner, args);
      steps.pop();
      return result;
    };
  }
  /** @param {unknown} _ @param {Thing} user @returns {Thing} */
  const second = (_, user) => user;
  label(battle.actions, "hitStepAccuracy", "hit", second);
  label(battle.actions, "hitStepMoveHitLoop", "hits", second);
  label(battle.actions, "secondaries", "secondary", second);
  label(battle.actions, "selfDrops", "self", second);
  label(battle.actions, "getDamage", "critical", (user) => user);
  label(battle.actions, "modifyDamage", "damage", second);
  label(battle.actions, "getConfusionDamage", "damage", (user) => user);
  label(battle, "getRandomSwitchable", "drag", (side) => side.active[0]);
  label(battle.queue, "insertChoice", "", () => ({}));
  for (const pokemon of teams.flat()) {
    label(pokemon, "addVolatile", "duration", (id, source) => (id === "partiallytrapped" ? source : pokemon));
  }

  // Showdown compares a secondary effect's roll with its odds itself, so they are picked up on the way.
  battle.onEvent("ModifySecondaries", battle.format, -1, (/** @type {Thing[]} */ secondaries, /** @type {Thing} */ target) => {
    // Where a substitute took the hit, the event has the battle for its target, and only the user can be affected.
    steps[steps.length - 1].odds = secondaries.map((effect) => (target !== battle || effect.self ? (effect.chance ?? 100) : 100));
  });

  /** @param {number} value @param {number} of @param {number} wins How many of the values are a success, or 0 for a pick. */
  function note(value, of, wins) {
    const step = steps.at(-1);
    let { luck, who } = step ?? { luck: "whim", who: battle.activePokemon };
    if (battle.eventDepth > (step?.depth ?? 0)) {
      const { effect, effectState, event } = battle;
      luck = effect.id === "confusion" && event.id === "Start" ? "duration" : (conditionLuck[effect.id] ?? "whim");
      who = effectState.target?.side ? effectState.target : battle.activePokemon;
      if (effect.id === "slp" && battle.activeMove?.id === "rest") return; // which then sets its own length
    } else if (luck === "self") {
      [luck, wins] = ["secondary", step?.args[3].self.chance ?? 100];
    } else if (luck === "secondary") {
      wins = step?.odds.shift() ?? 0;
    } else if (luck === "hits" && wins) {
      luck = "hit";
    }
    if (luck && who && of > 1 && wins < of) report({ luck, side: who.side.n, value, of, wins });
  }
  battle.random = (/** @type {number} */ from, /** @type {number | undefined} */ to) => {
    const value = battle.prng.random(from, to);
    if (to === undefined) note(value, from, 0);
    else note(value - from, to - from, 0);
    return value;
  };
  battle.randomChance = (/** @type {number} */ wins, /** @type {number} */ of) => {
    const value = battle.prng.random(of);
    note(value, of, Math.ceil(wins));
    return value < wins;
  };
  battle.sample = (/** @type {any[]} */ items) => {
    const value = battle.prng.random(items.length);
    const item = items[value];
    if (item.effectType === "Move") {
      // Metronome's moves go by number here and by name in the model, which lacks those that nothing can learn.
      const known = battle.dex.moves.all().filter((/** @type {Thing} */ move) => items.includes(move) && !move.isNonstandard);
      if (known.includes(item)) note(known.indexOf(item), known.length, 0);
      return item;
    }
    // Showdown reorders a team at every switch, and the model does not.
    const place = steps.at(-1)?.luck === "drag" ? teams[item.side.n].filter((p) => items.includes(p)).indexOf(item) : value;
    note(place, items.length, 0);
    return item;
  };
}

/**
 * Makes one side win every speed tie, where Showdown would toss a coin for each.
 * @param {Thing} battle @param {() => number} winner
 */
function settleTies(battle, winner) {
  /** @param {Thing} item An action, an event's handler or a Pokémon. @returns {number} */
  const rank = (item) => {
    const owner = item.effectHolder ?? item;
    return (owner.side ?? owner).n === winner() ? 0 : 1;
  };
  battle.prng.shuffle = (/** @type {Thing[]} */ list, /** @type {number} */ start, /** @type {number} */ end) =>
    list.splice(start, end - start, ...list.slice(start, end).sort((a, b) => rank(a) - rank(b)));
}

/**
 * Lists the actions, numbered as in package battle, that Showdown would accept from a side.
 * @param {Thing} side @param {Thing[]} team @returns {number[]}
 */
function legal(side, team) {
  const request = side.activeRequest;
  const out = side.active[0];
  /** @param {(p: Thing) => boolean} test @returns {number[]} */
  const members = (test) => team.flatMap((p, place) => (test(p) ? [8 + place] : []));
  const bench = members((p) => p !== out && !p.fainted);
  if (side.battle.ended || request.wait) return [];
  if (request.forceSwitch && side.slotConditions[0].revivalblessing) return members((p) => p.fainted);
  if (!request.active) return bench;
  let { moves, canTerastallize } = request.active[0];
  // A request does not show the moves that Imprison forbids.
  if (out.maybeDisabled && moves[0].pp !== undefined) moves = out.getMoves();
  if (!moves.length) [moves, canTerastallize] = [[{}], false];
  /** @type {number[]} */
  const usable = moves.flatMap((/** @type {Thing} */ move, /** @type {number} */ place) => (move.disabled ? [] : [place]));
  return [...usable, ...(canTerastallize ? usable.map((place) => 4 + place) : []), ...(out.trapped ? [] : bench)];
}

/** @param {Thing} side @param {Thing[]} team @param {number} action @returns {string} */
function command(side, team, action) {
  if (action < 8) return `move ${(action % 4) + 1}${action < 4 ? "" : " terastallize"}`;
  return `${side.activeRequest.teamPreview ? "team" : "switch"} ${side.pokemon.indexOf(team[action - 8]) + 1}`;
}

/**
 * Showdown is late in removing some effects whose source has left.
 * @param {[string, Thing]} effect @returns {boolean}
 */
const working = ([id, { source }]) => !["partiallytrapped", "attract", "syrupbomb", "lockon"].includes(id) || source.isActive;

/** @param {Record<string, Thing>} states @returns {Record<string, Thing>} The effects, as in checkstate.go. */
const effects = (states) =>
  Object.fromEntries(Object.entries(states).filter(working).map(([id, s]) => [id, {
    turns: s.layers ?? s.trueDuration ?? s.time ?? s.duration,
    hp: s.hp && Math.floor(s.hp),
    move: s.move,
    stat: s.bestStat,
    booster: s.fromBooster,
    counter: s.counter ?? s.multiplier,
    since: s.startingTurn,
    until: s.endingTurn,
    by: s.source?.place,
  }]));

/** @param {Thing} p @returns {Thing} */
const member = (p) => ({
  hp: p.hp,
  status: p.hp ? p.status : "",
  sleep: p.hp && p.status === "slp" ? p.statusState.time : 0,
  item: p.item,
  pp: p.moveSlots.map((/** @type {Thing} */ slot) => slot.pp),
  hits: p.timesAttacked,
  tera: !!p.terastallized,
  spent: !!(p.swordBoost || p.shieldBoost || p.bondTriggered || p.syrupTriggered) || p.species.forme.startsWith("Busted"),
});

/** @param {Thing} p @returns {Thing} */
const fighter = (p) => ({
  slot: p.place,
  species: p.species.name,
  boosts: [0, ...["atk", "def", "spa", "spd", "spe", "accuracy", "evasion"].map((stat) => p.boosts[stat])],
  types: p.types,
  wooded: !!p.addedType,
  stats: [p.maxhp, ...["atk", "def", "spa", "spd", "spe"].map((stat) => p.storedStats[stat])],
  ability: p.ability,
  slow: p.ability === "slowstart" && !!p.abilityState.counter,
  volatiles: effects(p.volatiles),
  last: p.lastMove?.id,
  queued: p.battle.queue.willMove(p)?.moveid,
  toxic: p.status === "tox" ? p.statusState.stage : 0,
  fallen: p.abilityState.fallen,
  protean: !!(p.abilityState.protean || p.abilityState.libero),
  actions: Math.min(p.activeMoveActions, 255),
  turns: Math.min(p.activeTurns, 255),
  failed: p.moveLastTurnResult === false,
});

/** @param {Thing} battle @param {Thing[][]} teams @returns {Thing} */
const snapshot = (battle, teams) => ({
  turn: battle.turn,
  over: battle.ended,
  winner: battle.winner === battle.p2.name ? 1 : 0,
  switching: battle.requestState === "switch",
  upkeepDue: battle.queue.list.length > 0,
  field: effects({ ...battle.field.pseudoWeather, [battle.field.weather]: battle.field.weatherState, [battle.field.terrain]: battle.field.terrainState }),
  sides: battle.sides.map((/** @type {Thing} */ side) => ({
    team: teams[side.n].map(member),
    out: fighter(side.active[0]),
    conditions: effects({ ...side.sideConditions, ...side.slotConditions[0] }),
    faints: side.totalFainted,
    usedTera: side.pokemon.every((/** @type {Thing} */ p) => p.canTerastallize === null),
    legal: legal(side, teams[side.n]).reduce((mask, action) => mask | (1 << action), 0),
  })),
});

/** @param {string} folder */
module.exports = (folder) => {
  const { Battle, PRNG } = require(path.join(folder, "dist/sim"));

  /** @param {{seed: string, chooser: string, teams: string[], maxTurns: number}} request */
  return ({ seed, chooser, teams: packed, maxTurns }) => {
    const [p1, p2] = packed.map((team, seat) => ({ name: `Player ${seat + 1}`, team }));
    const battle = new Battle({ formatid: "gen9ou", seed, p1, p2 });
    /** @type {Thing[][]} */
    const teams = battle.sides.map((/** @type {Thing} */ side) => side.pokemon.map((/** @type {Thing} */ p, /** @type {number} */ place) => Object.assign(p, { place })));
    const rng = new PRNG(chooser);
    const steps = [];
    /** @type {Draw[]} */
    let draws = [];
    let tie = 0;
    watchDraws(battle, teams, (draw) => draws.push(draw));
    settleTies(battle, () => tie);
    const opening = [...battle.log];
    while (!battle.ended && battle.turn <= maxTurns) {
      if (battle.requestState !== "switch") tie = rng.random(2);
      draws = [];
      const told = battle.log.length;
      const actions = teams.map((team, n) => legal(battle.sides[n], team)).map((open) => (open.length ? rng.sample(open) : undefined));
      const commands = actions.map((action, n) => action === undefined ? "" : command(battle.sides[n], teams[n], action));
      commands.forEach((text, n) => {
        if (text && !battle.choose(`p${n + 1}`, text)) throw new Error(battle.sides[n].choice.error);
      });
      battle.sendUpdates();
      steps.push({ actions, tie, draws, log: battle.log.slice(told), after: snapshot(battle, teams) });
    }
    const genders = teams.map((team) => team.map((p) => p.gender));
    battle.destroy();
    return { genders, opening, steps };
  };
};
