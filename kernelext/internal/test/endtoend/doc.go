// Package endtoend has only tests. They build the samuel command and use it as a
// student would: in JupyterLab in a browser, and on cells compiled as GoNB does.
package endtoend
