// No lost work. From the bottom up: rules.js decides, desk.js carries that out on store.js, bundle.js
// packs the files, document.js keeps what is open saved, and actions.js and bar.js face the student.
// This file joins them to JupyterLab, and in a class to the server, through ../class.

import { Classwork, databasesOf } from "../class/index.js";
import { member } from "../class/member.js";
import { Actions, baseName } from "./actions.js";
import { Bar } from "./bar.js";
import { guard } from "./contents.js";
import { Desk } from "./desk.js";
import { Dialogs } from "./dialogs.js";
import { OpenDocument } from "./document.js";
import { PartingNotes } from "./parting.js";
import { allowMemory, browserStore, lasts } from "./store.js";
import { speaker } from "./words.js";

/**
 * @param {string} root the site's address
 * @returns {Promise<import("./desk.js").Site>}
 */
async function publishedAt(root) {
  // Asking the host each time also renews the copy in the browser's cache, which JupyterLite reads.
  const get = async (/** @type {string} */ path) => {
    const response = await fetch(root + path.split("/").map(encodeURIComponent).join("/"), { cache: "no-cache" });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    return response;
  };
  const { files } = await get("samuel/site.json").then((response) => response.json()).catch(() => ({})); // saving needs no network
  return {
    files: Object.assign(Object.create(null), files),
    fetch: async (path) => new Uint8Array(await (await get(`files/${path}`)).arrayBuffer()),
  };
}

/** @param {(name: string) => Promise<any>} shared gives one of the application's modules */
export default async function plugins(shared) {
  const [apputils, { PageConfig }, { IDocumentManager, IDocumentWidgetOpener }, { IDefaultDrive }, { Widget }] = await Promise.all(
    ["@jupyterlab/apputils", "@jupyterlab/coreutils", "@jupyterlab/docmanager", "@jupyterlab/services", "@lumino/widgets"].map((name) => shared(name)));
  const root = new URL(PageConfig.getBaseUrl(), location.href).href;
  const site = await publishedAt(root);
  allowMemory(PageConfig);
  const student = await member;
  const place = student?.place ?? root;
  for (const [kind, name] of Object.entries(student ? databasesOf(student) : {})) PageConfig.setOption(`${kind}StorageName`, name);

  // This comes before JupyterLab's listener, which would ask even if the changes were safe in a note.
  let safeToLeave = () => true;
  window.addEventListener("beforeunload", (event) => (safeToLeave() ? event.stopImmediatePropagation() : event.preventDefault()));

  /**
   * @param {any} app
   * @param {any} manager
   * @param {any} opener
   * @param {any} drive
   */
  function activate(app, manager, opener, drive) {
    /** @type {Set<OpenDocument>} */
    const documents = new Set();
    const current = () => {
      // A lesson that opened behind a dialog never had the focus, so JupyterLab does not call it current.
      const widget = app.shell.currentWidget ?? [...app.shell.widgets("main")].find(({ isVisible }) => isVisible);
      const context = widget && manager.contextForWidget(widget);
      return [...documents].find((open) => open.context === context);
    };
    const say = speaker(() => {
      const path = current()?.path ?? new URLSearchParams(location.search).get("path") ?? "";
      return site.files[path]?.lang ?? /^(e[ns])\//.exec(path)?.[1] ?? document.documentElement.lang;
    });
    const desk = new Desk(browserStore(drive.storage), site, () => say("copy"));
    const dialogs = new Dialogs(apputils, Widget, say);
    const notes = new PartingNotes(place);
    const otherTabs = new BroadcastChannel(`samuel-work ${place}`);
    const sync = () => Promise.all([...documents].map((open) => open.sync()));
    const unsaved = () => [...documents].filter((open) => open.unsaved);
    const listFiles = () => app.commands.hasCommand("filebrowser:refresh") && void app.commands.execute("filebrowser:refresh");
    const announce = () => {
      listFiles();
      otherTabs.postMessage("changed");
      classwork?.changed();
    };
    const actions = new Actions(desk, { documents, current, sync, announce, open: (path) => app.commands.execute("docmanager:open", { path }) }, dialogs);
    /** @type {Classwork | undefined} */
    const classwork = student && new Classwork(student, actions, { app, drive, changed });

    // A lost write that no document will try again, such as an agent's, keeps the warning up until the kernel next writes.
    let lostWrite = false;
    let refused = false;
    let warned = false;
    const troubled = () => (refused && (!classwork || (classwork.link.behind && Boolean(classwork.link.trouble)))) || lostWrite || [...documents].some((open) => open.failing);
    function changed() {
      warned &&= troubled();
      if (unsaved().length === 0) notes.leave([]);
      const stored = classwork?.state ?? "saved";
      bar.show(troubled() ? "notSaved" : unsaved().length > 0 && !classwork?.link.trouble ? "saving" : stored === "unreachable" && unsaved().length > 0 ? "onlyHere" : stored);
    }
    /** @param {unknown} error */
    async function warn(error) {
      if (warned) return;
      warned = true;
      await app.restored;
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      if (await dialogs.ask("troubleTitle", say(full ? "full" : "refused"), "download", "later")) await attempt(() => actions.download());
    }
    /** @param {unknown} error */
    function writeLost(error) {
      lostWrite = true;
      changed();
      void warn(error);
    }
    /** @param {() => Promise<unknown> | void} action */
    async function attempt(action) {
      try {
        await action();
      } catch (error) {
        warned = false;
        await (error instanceof DOMException ? warn(error) : dialogs.tell("bar", say("failed", String(error))));
      }
    }
    /** @type {(from: string, to: string) => void} */
    const moved = (from, to) => void app.restored.then(() => {
      listFiles();
      return dialogs.tell("twoTabsTitle", say("twoTabs", baseName(from), baseName(to)));
    });

    const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
    chooser.onchange = () => {
      const [file] = chooser.files ?? [];
      chooser.value = ""; // so that the same file can be chosen again
      if (file) void attempt(() => actions.restore(file));
    };
    /** @type {import("./bar.js").Command[]} */
    const commands = [
      { id: "samuel:start-afresh", label: "afresh", run: () => actions.startAfresh() },
      { id: "samuel:restore-work", label: "restore", run: () => chooser.click() },
      { id: "samuel:download-work", label: "download", run: () => actions.download() },
      ...(classwork?.commands ?? [{ id: "samuel:hand-in", label: "handIn", run: () => actions.handIn() }]),
    ];
    let busy = false; // a double click asks once
    for (const { id, label, run } of commands) {
      const execute = async () => {
        if (busy) return;
        busy = true;
        await attempt(run).finally(() => (busy = false));
      };
      app.commands.addCommand(id, { label: () => say(label), execute });
    }
    if (classwork) app.commands.addCommand("samuel:send", { execute: () => classwork.send() });
    const bar = new Bar(say, commands, (id) => app.commands.execute(id), student?.name);
    bar.node.append(chooser);
    const header = Object.assign(new Widget({ node: bar.node }), { id: "samuel-work" });
    const narrow = matchMedia("(max-width: 1000px)");
    // A class has more buttons, so on a tablet the state gets a row of its own.
    const fitBar = () => {
      const tall = bar.node.classList.toggle("samuel-work-tall", Boolean(classwork) && narrow.matches);
      bar.node.style.minHeight = tall ? "64px" : "38px"; // JupyterLab measures it before work.css has arrived
      header.parent?.fit();
    };
    fitBar();
    narrow.addEventListener("change", fitBar);
    app.shell.add(header, "header");
    app.shell.currentChanged?.connect(changed);
    changed();

    const started = lasts(drive.storage).then(async (lasting) => {
      if (lasting) return notes.collect(desk, moved);
      refused = true;
      if (!classwork) writeLost(undefined);
    }).catch(writeLost).then(() => classwork?.link.catchUp());
    guard(app.serviceManager.contents, {
      beforeRead: (path) => started.then(() => desk.review(path)).catch(() => {}), // what is stored opens with no network
      failed: writeLost,
    });
    app.serviceManager.contents.fileChanged.connect((/** @type {any} */ _, /** @type {any} */ { type, newValue }) => {
      if (type !== "save") return;
      lostWrite = false;
      changed();
      for (const open of documents) if (open.path === newValue.path) void open.sync(); // a cell or an upload has replaced it
    });

    const contexts = new WeakSet();
    opener.opened.connect(async (/** @type {any} */ _, /** @type {any} */ { context }) => {
      if (!context || contexts.has(context)) return;
      contexts.add(context);
      await context.ready;
      if (context.contentsModel.format === "base64") return; // a picture
      const open = new OpenDocument(context, desk, {
        changed, moved, failed: warn,
        stored() {
          otherTabs.postMessage("changed");
          classwork?.link.changed();
        },
      });
      documents.add(open);
      context.disposed.connect(() => {
        documents.delete(open);
        changed();
      });
      changed();
      await app.restored;
      await attempt(() => actions.offerCorrection(open));
    });

    const part = () => {
      notes.leave(unsaved());
      void sync().then(() => (classwork?.link.behind ? classwork.link.catchUp() : undefined));
    };
    otherTabs.onmessage = () => document.hidden || void sync();
    document.addEventListener("visibilitychange", part);
    window.addEventListener("pagehide", part);
    // In a class, the next lesson may be at another computer.
    const unsent = () => classwork && !classwork.leaving && (classwork.link.behind || unsaved().length > 0);
    safeToLeave = () => !troubled() && notes.leave(unsaved()) && !unsent();
  }

  return [{ id: "samuel:work", autoStart: true, requires: [IDocumentManager, IDocumentWidgetOpener, IDefaultDrive], activate }];
}
