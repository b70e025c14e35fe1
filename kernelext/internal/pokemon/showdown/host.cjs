// Answers requests from Go, each a line of JSON, until its input ends. The first request brings
// a script, which answers the rest. Process in process.go says what a script looks like.
"use strict";

const readline = require("node:readline");

/** @type {((request: any) => unknown) | undefined} */
let answer;

/** @param {{script: string, folder: string}} first */
function load({ script, folder }) {
  /** @type {{exports: any}} */
  const loaded = { exports: undefined };
  new Function("module", "require", script)(loaded, require);
  answer = loaded.exports(folder);
}

// Standard output carries only replies.
console.log = console.error;

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  let reply;
  try {
    reply = { value: (answer ?? load)(JSON.parse(line)) };
  } catch (error) {
    reply = { error: String(error).split("\n")[0] };
  }
  process.stdout.write(JSON.stringify(reply) + "\n");
}).on("close", () => process.exit());
