// Writes the files in data/ and testdata/ from the pokemon-showdown package whose folder
// is the argument. Showdown's effects are callbacks and cannot be exported: a move or an
// item that has any is marked "coded", and the battle model has to supply it.
"use strict";
const fs = require("node:fs");
const path = require("node:path");

const showdown = path.resolve(process.argv[2] ?? ".");
const { Dex, TeamValidator } = require(path.join(showdown, "dist/sim"));
const dex = Dex.forFormat("gen9ou");
const validator = new TeamValidator("gen9ou");

/** @typedef {Record<string, any>} Entry One of Showdown's own records. */

/** @param {Entry} entry @returns {boolean} */
const current = (entry) => entry.exists && !entry.isNonstandard;

/** @param {Entry | null | undefined} entry @returns {boolean} */
const hasCode = (entry) =>
  Object.entries(entry ?? {}).some(([key, value]) => typeof value === "function" || (/^on[A-Z]/.test(key) && value !== undefined));

/** @param {Entry | undefined} table @returns {number[] | undefined} */
const stats = (table, missing = 0) => table && ["hp", "atk", "def", "spa", "spd", "spe"].map((stat) => table[stat] ?? missing);

/** @param {Entry | undefined} table @returns {number[] | undefined} */
const boosts = (table) => table && ["hp", "atk", "def", "spa", "spd", "spe", "accuracy", "evasion"].map((stat) => table[stat] ?? 0);

/** @param {Entry | undefined} e @returns {Entry | undefined} */
const effect = (e) =>
  e && {
    chance: e.chance,
    status: e.status,
    volatile: e.volatileStatus,
    boosts: boosts(e.boosts),
    side: e.sideCondition ?? e.slotCondition,
    field: dex.toID(e.weather ?? e.terrain ?? e.pseudoWeather),
    self: effect(e.self),
  };

/** @param {Entry} m @returns {Entry} */
const move = (m) => ({
  name: m.name,
  type: m.type,
  category: m.category,
  power: m.basePower,
  accuracy: m.accuracy === true ? 0 : m.accuracy,
  pp: m.noPPBoosts ? m.pp : (m.pp * 8) / 5,
  priority: m.priority,
  target: m.target,
  flags: [
    ...Object.keys(m.flags),
    ...["willCrit", "selfSwitch", "forceSwitch", "breaksProtect", "thawsTarget", "sleepUsable", "multiaccuracy", "stallingMove", "ohko"]
      .concat(["ignoreDefensive", "ignoreEvasion", "ignoreAbility", "hasCrashDamage", "mindBlownRecoil"])
      .filter((flag) => m[flag]),
    ...(m.target.startsWith("allAdjacent") ? ["spread"] : []),
    ...(m.ignoreImmunity ? ["ignoreImmunity"] : []),
    ...(m.selfdestruct ? [m.selfdestruct === "always" ? "explodes" : "sacrifices"] : []),
    ...(m.damage === "level" ? ["levelDamage"] : []),
    ...(m.overrideOffensivePokemon ? ["foeAttack"] : []),
    ...(m.overrideOffensiveStat ? ["ownDefense"] : []),
    ...(m.overrideDefensiveStat ? ["hitsDefense"] : []),
  ].join(" "),
  critRatio: m.critRatio - 1,
  hits: m.multihit && [m.multihit, m.multihit].flat().slice(0, 2),
  drain: m.drain,
  recoil: m.recoil,
  heal: m.heal,
  effect: effect(m),
  afterwards: boosts(m.selfBoost?.boosts),
  secondaries: m.secondaries?.map(effect),
  coded: [m, m.self, ...(m.secondaries ?? [])].some(hasCode) || typeof m.selfSwitch === "string",
});

/** @param {Entry} s @returns {Entry} */
const species = (s) => ({
  name: s.name,
  base: s.baseSpecies,
  types: s.types,
  stats: stats(s.baseStats),
  abilityNames: Object.values(s.abilities),
  weight: s.weighthg,
  gender: s.gender,
  evolves: s.nfe,
  itemName: s.requiredItem,
  tera: s.requiredTeraType,
  aliases: s.cosmeticFormes,
});

/** @param {Entry} i @returns {Entry} */
const item = (i) => ({
  name: i.name,
  berry: i.isBerry,
  type: i.naturalGift?.type ?? i.onPlate,
  boosts: boosts(i.boosts),
  boundTo: i.onTakeItem === undefined ? undefined : dex.species.get(i.itemUser?.[0] ?? i.forcedForme ?? "").baseSpecies,
  fling: i.fling && { power: i.fling.basePower, status: i.fling.status, volatile: i.fling.volatileStatus },
  coded: hasCode(i),
});

/** @param {Entry} a @returns {Entry} */
const ability = (a) => ({
  name: a.name,
  breakable: !!a.flags.breakable,
  permanent: !!a.flags.cantsuppress,
  noTrace: !!a.flags.notrace,
  noRolePlay: !!a.flags.failroleplay,
  noEntrainment: !!a.flags.noentrain,
  noSkillSwap: !!a.flags.failskillswap,
  noTransform: !!a.flags.notransform,
});

/** @param {string} file @returns {Entry} */
const sets = (file) => require(path.join(showdown, "dist/data/random-battles/gen9", file));

/**
 * Keeps the options of a factory set that this format allows, and drops the set if it is still illegal.
 * @param {string} tier @param {Entry} set @returns {Entry[]}
 */
function legal(tier, set) {
  /** @param {string} kind @returns {(name: string) => boolean} */
  const allowed = (kind) => (name) => !validator.ruleTable.isBanned(`${kind}:${dex.toID(name)}`);
  /** @param {string} name @returns {boolean} */
  const awake = (name) => dex.moves.get(name).status !== "slp" && name !== "Yawn";
  const kept = {
    species: set.species,
    tier,
    weight: set.weight,
    items: set.item.filter(allowed("item")),
    abilities: set.ability.filter(allowed("ability")),
    natures: set.nature,
    teras: set.teraType,
    evs: stats(set.evs),
    ivs: stats(set.ivs ?? {}, 31),
    moves: set.moves.map((/** @type {string[]} */ slot) => slot.filter(allowed("move")).filter(awake)).filter((/** @type {string[]} */ slot) => slot.length),
  };
  if (!kept.items.length || !kept.abilities.length) return [];
  const ivs = { hp: 31, atk: 31, def: 31, spa: 31, spd: 31, spe: 31, ...set.ivs };
  const first = { ...set, ivs, item: kept.items[0], ability: kept.abilities[0], nature: set.nature[0], teraType: set.teraType[0] };
  const moves = [...new Set(kept.moves.map((/** @type {string[]} */ slot) => slot[0]))];
  const problems = validator.validateSet({ ...first, moves }, {});
  return problems ? [] : [kept];
}

/** @param {string} name @param {Entry[]} entries */
function write(name, entries) {
  /** @param {string} key @param {unknown} value @returns {unknown} */
  const brief = (key, value) => (value || /^\d+$/.test(key) ? value : undefined);
  fs.writeFileSync(path.join(__dirname, name), `[\n${entries.map((e) => JSON.stringify(e, brief)).join(",\n")}\n]\n`);
}

write("data/species.json", dex.species.all().filter((/** @type {Entry} */ s) => current(s) && !s.isCosmeticForme).map(species));
write("data/moves.json", dex.moves.all().filter(current).map(move));
write("data/items.json", dex.items.all().filter(current).map(item));
write("data/abilities.json", dex.abilities.all().filter(current).map(ability));
write("testdata/types.json", dex.types.all().filter(current).map((/** @type {Entry} */ t) => ({ name: t.name, taken: t.damageTaken })));
write("data/natures.json", dex.natures.all().map((/** @type {Entry} */ n) => ({ name: n.name, plus: n.plus, minus: n.minus })));
write(
  "data/factory.json",
  Object.entries(sets("factory-sets.json")).flatMap(([tier, all]) =>
    Object.values(all).flatMap((/** @type {any} */ one) => one.sets.flatMap((/** @type {Entry} */ set) => legal(tier, set))),
  ),
);
write(
  "data/roles.json",
  Object.entries(sets("sets.json")).flatMap(([id, one]) =>
    one.sets.map((/** @type {Entry} */ set) => ({
      species: dex.species.get(id).name,
      name: set.role,
      moves: set.movepool,
      abilities: set.abilities,
      teras: set.teraTypes,
    })),
  ),
);
fs.copyFileSync(path.join(showdown, "LICENSE"), path.join(__dirname, "data/LICENSE"));
