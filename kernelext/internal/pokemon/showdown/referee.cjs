// Plays battles and judges teams for referee.go.
"use strict";

const path = require("node:path");

const format = "gen9ou";

/** @typedef {[string[], string[]]} Channels The lines for p1 and those for p2. */

/** @param {string} folder */
module.exports = (folder) => {
  const { Battle, Teams, TeamValidator } = require(path.join(folder, "dist/sim"));
  const { extractChannelMessages } = require(path.join(folder, "dist/sim/battle"));

  /** @type {Map<number, any>} */
  const battles = new Map();
  /** @type {Channels} */
  let channels = [[], []];

  /**
   * Sorts what a battle sends by who may read it. Lines with the time of day are dropped,
   * so that a seed fixes the whole log.
   * @param {string} kind
   * @param {string | string[]} data
   */
  function send(kind, data) {
    const text = [data].flat().join("\n");
    if (kind === "update") {
      /** @type {Record<number, string[]>} */
      const split = extractChannelMessages(text, [1, 2]);
      channels.forEach((lines, seat) => lines.push(...(split[seat + 1] ?? []).filter((line) => line && !line.startsWith("|t:|"))));
    } else if (kind === "sideupdate") {
      const [side, ...lines] = text.split("\n");
      channels[side === "p1" ? 0 : 1].push(...lines);
    }
  }

  /** @type {Record<string, (request: any) => unknown>} */
  const commands = {
    /** @param {{id: number, seed: string, names: string[], teams: string[]}} request */
    start({ id, seed, names, teams }) {
      const [p1, p2] = teams.map((team, seat) => ({ name: names[seat], team }));
      const battle = new Battle({ formatid: format, seed, send, p1, p2 });
      battles.set(id, battle);
      battle.sendUpdates();
      return channels;
    },

    /** @param {{id: number, seat: number, choice: string}} request */
    choose({ id, seat, choice }) {
      const battle = battles.get(id);
      battle.choose(`p${seat + 1}`, choice);
      battle.sendUpdates();
      return channels;
    },

    /** @param {{id: number}} request */
    close({ id }) {
      battles.get(id)?.destroy();
      battles.delete(id);
    },

    /**
     * Each set is judged alone first, because not every complaint names its Pokémon.
     * @param {{team: string}} request
     */
    validate({ team }) {
      const validator = new TeamValidator(format);
      /** @type {(set: object) => string[]} */
      const judge = (set) => validator.validateSet(set, {}) ?? [];
      const sets = Teams.unpack(team).map(judge);
      const corrected = Teams.unpack(team);
      const whole = sets.flat().length ? [] : validator.validateTeam(corrected);
      return { sets, whole, corrected: Teams.export(corrected) };
    },

    memory: () => process.resourceUsage().maxRSS * 1024,
  };

  /** @param {{command: string}} request */
  return (request) => {
    channels = [[], []];
    return commands[request.command]?.(request);
  };
};
