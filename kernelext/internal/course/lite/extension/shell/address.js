// Opens the lesson that the address names, and keeps the address on the lesson in view,
// so that a reload or a bookmark comes back to it.
import { keepForOffline } from "./copy.js";
import { loadKernel } from "./kernel.js";
import { appReady } from "./loading.js";
import { firstPath, language, languageOf } from "./site.js";
import { words } from "./words.js";

/** @type {import("./index.js").Part} */
export async function addressPlugin(shared) {
  const [{ ILabShell }, { showErrorMessage }, { IDocumentManager }, { INotebookTracker }] = await Promise.all(
    ["application", "apputils", "docmanager", "notebook"].map((name) => shared(`@jupyterlab/${name}`)));
  const say = await words;

  return {
    id: "samuel:address",
    autoStart: true,
    requires: [ILabShell, IDocumentManager, INotebookTracker],
    activate(app, shell, documents, notebooks) {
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
        const open = [...shell.widgets("main")].map((widget) => documents.contextForWidget(widget));
        await Promise.all(open.filter((context) => context?.model.dirty).map((context) => context.save()));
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
