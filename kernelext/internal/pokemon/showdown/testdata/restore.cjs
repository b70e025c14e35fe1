// Does in Showdown what a search does at each node: restores a position and plays a turn from it.
"use strict";

const path = require("node:path");

/** @param {string} folder */
module.exports = (folder) => {
  const { Battle } = require(path.join(folder, "dist/sim"));
  /** @type {string[]} */
  const positions = [];

  /** @param {{teams?: string[], turns?: number}} request Teams add a position, and turns plays so many. */
  return ({ teams, turns = 0 }) => {
    if (teams) {
      const battle = new Battle({ formatid: "gen9ou", p1: { team: teams[0] }, p2: { team: teams[1] } });
      battle.makeChoices("team 1", "team 1");
      positions.push(JSON.stringify(battle));
    }
    for (let i = 0; i < turns; i++) Battle.fromJSON(positions[i % positions.length]).makeChoices("default", "default");
  };
};
