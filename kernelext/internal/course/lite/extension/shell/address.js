// Opens the lesson that the address names, and keeps the address on the lesson in view,
// so that a reload or a bookmark comes back to it. A link leads back to the front page.
import { keepForOffline } from "./copy.js";
import { loadKernel } from "./kernel.js";
import { appReady } from "./loading.js";
import { firstPath, language, languageOf, root, site } from "./site.js";
import { words } from "./words.js";

/** @type {import("./index.js").Part} */
export async function addressPlugin(shared) {
  const [{ ILabShell }, { showErrorMessage }, { IDocumentManager }, { INotebookTracker }] = await Promise.all(
    ["application", "apputils", "docmanager", "notebook"].map((name) => shared(`@jupyterlab/${name}`)));
  const { Widget } = await shared("@lumino/widgets");
  const say = await words;
  const front = (await site).class ? `${root}#lessons` : `${root}index.html`;

  return {
    id: "samuel:address",
    autoStart: true,
    requires: [ILabShell, IDocumentManager, INotebookTracker],
    activate(app, shell, documents, notebooks) {
      /** Saves what is open, or the browser would ask before leaving. Where saving fails, it still asks. */
      async function saveAll() {
        const open = [...shell.widgets("main")].map((widget) => documents.contextForWidget(widget));
        await Promise.allSettled(open.filter((context) => context?.model.dirty).map((context) => context.save()));
        if (app.commands.hasCommand("samuel:send")) await app.commands.execute("samuel:send");
      }

      const home = Object.assign(document.createElement("a"), { id: "samuel-home", href: front, textContent: say.course });
      home.addEventListener("click", (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        saveAll().then(() => location.assign(home.href));
      });
      shell.add(new Widget({ node: home }), "top", { rank: 0 });

      /** @param {any} panel A notebook's panel. */
      async function follow(panel) {
        if (panel !== notebooks.currentWidget) return;
        const { path } = panel.context;
        history.replaceState(null, "", `?path=${encodeURIComponent(path).replaceAll("%2F", "/")}`);
        // JupyterLab changes its language only by starting again, which must not end a running cell.
        const wanted = await languageOf(path);
        const busy = notebooks.find((/** @type {any} */ other) => other !== panel && other.sessionContext.session?.kernel?.status === "busy");
        if (!wanted || wanted === (await language) || busy) return;
        await panel.context.ready;
        await saveAll();
        await saveAll(); // a kernel that has just started may have written its name in the notebook meanwhile
        location.reload();
      }

      async function openFirst() {
        shell.collapseRight(); // it is empty, but would take up room
        if (!firstPath) return shell.activateById("filebrowser");
        shell.collapseLeft();
        try {
          const widget = await app.commands.execute("docmanager:open", { path: firstPath });
          await widget?.context.ready;
          await app.commands.execute("filebrowser:go-to-path", { path: firstPath, dontShowBrowser: true });
        } catch (error) {
          console.warn(error);
          showErrorMessage(say.missing, say.missingWhy.replace("%1", () => firstPath ?? ""));
        }
      }

      notebooks.currentChanged.connect((/** @type {unknown} */ _, /** @type {any} */ panel) => panel && follow(panel));
      notebooks.widgetAdded.connect((/** @type {unknown} */ _, /** @type {any} */ panel) => panel.context.pathChanged.connect(() => follow(panel)));
      app.restored.then(openFirst).finally(appReady).then(loadKernel).then(keepForOffline).catch(console.warn);
    },
  };
}
