// Ways to run and stop a cell with no keyboard.
import { words } from "./words.js";

/** @type {import("./index.js").Part} */
export async function buttonsPlugin(shared) {
  const [{ IToolbarWidgetRegistry }, { INotebookTracker }, { CommandToolbarButton }] = await Promise.all(
    ["apputils", "notebook", "ui-components"].map((name) => shared(`@jupyterlab/${name}`)));
  const say = await words;

  return {
    id: "samuel:buttons",
    autoStart: true,
    requires: [IToolbarWidgetRegistry, INotebookTracker],
    activate({ commands, shell }, toolbars, notebooks) {
      for (const [name, id, label] of [["run", "notebook:run-cell-and-select-next", say.run], ["interrupt", "notebook:interrupt-kernel", say.stop]]) {
        toolbars.addFactory("Notebook", name, () => new CommandToolbarButton({ commands, id, label, args: { toolbar: true }, noFocusOnClick: true }));
      }

      /**
       * Puts a ▶ beside each code cell that has none.
       * @param {any} panel A notebook's panel.
       */
      function addButtons(panel) {
        const notebook = panel.content;
        for (const cell of notebook.widgets) {
          if (cell.model.type !== "code" || cell.node.querySelector(".samuel-run")) continue;
          // The keyboard has Shift + Enter, so Tab need not stop here.
          const button = Object.assign(document.createElement("button"), { type: "button", className: "samuel-run", title: say.runCell, tabIndex: -1 });
          button.setAttribute("aria-label", say.runCell);
          button.addEventListener("click", () => {
            shell.activateById(panel.id);
            notebook.deselectAll();
            notebook.activeCellIndex = notebook.widgets.indexOf(cell);
            notebook.mode = "command"; // which puts an on-screen keyboard away
            commands.execute("notebook:run-cell");
          });
          cell.ready.then(() => cell.node.querySelector(".samuel-run") ?? cell.node.append(button));
        }
      }

      notebooks.widgetAdded.connect((/** @type {unknown} */ _, /** @type {any} */ panel) => {
        panel.content.modelContentChanged.connect(() => queueMicrotask(() => addButtons(panel))); // a new cell has no widget yet
        panel.context.ready.then(() => addButtons(panel));
      });
    },
  };
}
