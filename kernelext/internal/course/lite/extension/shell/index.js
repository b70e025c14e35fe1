/** Returns the plugins that fit JupyterLab to the course. */
export default async function plugins() {
  return [];
}
