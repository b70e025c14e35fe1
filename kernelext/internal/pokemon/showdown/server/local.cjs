// Starts Pokémon Showdown's server for this computer alone. Left to itself it would listen on
// every interface and contact other hosts, so it runs from this script's folder, which links to
// the package's code and holds settings of its own.
//
// Usage: node --preserve-symlinks local.cjs PACKAGE PORT
"use strict";

const fs = require("node:fs");
const net = require("node:net");
const path = require("node:path");

// Showdown would take a number among the arguments for its port.
const [showdown = "", port = ""] = process.argv.splice(2);
const host = "127.0.0.1";
const settings = {
  bindaddress: host,
  port: Number(port),
  noNetRequests: true,
  loginserver: `http://${host}:${port}/`,
  subprocesses: 0,
  noguestsecurity: true,
  nothrottle: true,
  noipchecks: true,
  repl: false,
  backdoor: false,
  watchconfig: false,
  // With no passwords, no name may open Showdown's console.
  consoleips: [],
};

for (const name of ["data", "dist", "server", "translations"]) {
  fs.symlinkSync(path.join(showdown, name), path.join(__dirname, name), "junction");
}
for (const name of ["logs", "config/chat-plugins"]) {
  fs.mkdirSync(path.join(__dirname, name), { recursive: true });
}
fs.writeFileSync(path.join(__dirname, "config/config.js"), `module.exports = ${JSON.stringify(settings)};\n`);
// Without this, Showdown asks DNS for the name of whoever connects.
fs.writeFileSync(path.join(__dirname, "config/hosts.csv"), "RANGE,127.0.0.0,127.255.255.255,localhost/res\n");

const loaded = require(path.join(__dirname, "dist/server/config-loader.js")).load();
if (loaded.bindaddress !== host || !loaded.noNetRequests) {
  throw new Error("Showdown did not take the settings that keep it to this computer");
}

function announce() {
  const socket = net.connect(settings.port, host, () => {
    socket.destroy();
    console.log("ready");
  });
  socket.on("error", () => setTimeout(announce, 50));
}

process.stdin.on("end", () => process.exit()).resume();
require(path.join(__dirname, "dist/server/index.js")).readyPromise.then(announce);
