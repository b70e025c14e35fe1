// Leaves of JupyterLab what a beginner needs. Whole plugins are turned off in root/lab/jupyter-lite.json.

/** The commands that stay in the menus, beside our own. A menu with none of them goes. */
const kept = new Set([
  "notebook:create-new", "docmanager:save", "docmanager:download",
  "editmenu:undo", "editmenu:redo", "notebook:undo-cell-action", "notebook:redo-cell-action",
  "notebook:cut-cell", "notebook:copy-cell", "notebook:paste-cell-below", "notebook:delete-cell",
  "notebook:move-cell-up", "notebook:move-cell-down", "editmenu:clear-current", "editmenu:clear-all", "documentsearch:start",
  "runmenu:run", "runmenu:run-all", "notebook:run-all-above", "notebook:run-all-below",
  "kernelmenu:interrupt", "kernelmenu:restart",
]);

/**
 * Removes the other entries from a menu, and says whether any is left.
 * @param {any} menu
 * @returns {boolean}
 */
function prune(menu) {
  for (const item of [...menu.items]) {
    const stays = item.type === "submenu" ? prune(item.submenu) : item.type === "separator" || kept.has(item.command) || item.command.startsWith("samuel:");
    if (!stays) menu.removeItem(item);
  }
  return [...menu.items].some(({ type }) => type !== "separator");
}

/** @type {import("./index.js").Part} */
export async function plainPlugin(shared) {
  const [{ IMainMenu }, { ILatexTypesetter }] = await Promise.all(["@jupyterlab/mainmenu", "@jupyterlab/rendermime"].map(shared));

  return {
    id: "samuel:plain",
    autoStart: true,
    requires: [IMainMenu, ILatexTypesetter],
    activate(app, menuBar, typesetter) {
      app.restored.then(() => {
        for (const menu of [...menuBar.menus]) if (!prune(menu)) menuBar.removeMenu(menu);
      });
      // Only a file has JupyterLab's context menu. Elsewhere the browser's own is the one that can copy and paste.
      window.addEventListener("contextmenu", (event) => {
        if (!(event.target instanceof Element && event.target.closest(".jp-DirListing-content"))) event.stopPropagation();
      }, true);

      // MathJax is a megabyte, and would be fetched for any text at all. In our views a $ is a script's.
      const typeset = typesetter.typeset.bind(typesetter);
      typesetter.typeset = async (/** @type {HTMLElement} */ node) => {
        if (!node.querySelector(".samuel") && /\$|\\[([]|\\begin/.test(node.textContent ?? "")) await typeset(node);
      };
    },
  };
}
