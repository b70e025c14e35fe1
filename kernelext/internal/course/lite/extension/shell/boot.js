// Fetches the kernel and JupyterLite side by side, behind the progress bar.
import { member } from "../class/member.js";
import { revalidate } from "./copy.js";
import * as loading from "./loading.js";
import { loadKernel } from "./kernel.js";
import { language, root, site } from "./site.js";

performance.setResourceTimingBufferSize(2000); // keepForOffline reads there what was fetched
try {
  loading.start(await language);
  const { version } = await site;
  await member; // whoever has to sign in does so before the long wait
  await revalidate();
  loadKernel().then(loading.kernelReady, loading.fail);
  /** @type {HTMLLinkElement} */ (document.getElementById("jupyter-lite-main")).href = `${root}build/lab/bundle.js?_=${version}`;
  await import(`${root}config-utils.js`);
} catch (error) {
  loading.fail(error);
}
