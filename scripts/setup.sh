#!/usr/bin/env bash
# Installs what the tests need, without root, and prints the folder to put on PATH.
#
#   PATH="$(scripts/setup.sh):$PATH"
#
# Everything goes under $SAMUEL_TOOLS (default ~/.cache/samuel-tools), once.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

packages=(jupyterlab jupyter_kernel_test nbformat nbclient jupytext nbgrader jupyterhub)
tools=${SAMUEL_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/samuel-tools}
prefix=$tools/jupyter

# Succeeds if the folder $1 has Jupyter, and beside it a Python with every package.
is_complete() {
	[[ -x $1/jupyter && -x $1/python ]] &&
		"$1/python" -c 'import sys, importlib.util as u; sys.exit(not all(map(u.find_spec, sys.argv[1:])))' "${packages[@]}"
}

install_jupyter() {
	local installer
	echo "Installing ${packages[*]} into $prefix"
	for installer in micromamba mamba conda; do
		command -v "$installer" >/dev/null || continue
		rm -rf "$prefix"
		"$installer" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "${packages[@]}" && return
	done
	rm -rf "$prefix"
	python3 -m venv "$prefix" && "$prefix/bin/python" -m pip install --quiet "${packages[@]}"
}

if ! command -v go >/dev/null; then
	echo "Go is not installed: get it from https://go.dev/dl and run this again." >&2
	exit 1
fi
go mod download

if jupyter=$(command -v jupyter) && is_complete "$(dirname "$jupyter")"; then
	dirname "$jupyter"
	exit
fi
mkdir -p "$tools"
if ! is_complete "$prefix/bin" && ! install_jupyter >&2; then
	rm -rf "$prefix"
	echo "Jupyter could not be installed: that takes micromamba, conda or Python 3 with venv, and a network." >&2
	exit 1
fi
echo "$prefix/bin"
