#!/usr/bin/env bash
# Installs what the tests need, without root, and prints the folder to put on PATH.
#
#   PATH="$(scripts/setup.sh):$PATH"
#
# Everything goes under $SAMUEL_TOOLS (default ~/.cache/samuel-tools), once.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Pinned, so that a test fails for a change here and not for one elsewhere. Users get the
# newest JupyterLab 4: raise its version when one comes out, or try it with $SAMUEL_JUPYTERLAB.
packages=("jupyterlab==${SAMUEL_JUPYTERLAB:-4.6.4}" jupyter_server==2.21.1 jupyter_client==8.10.0 jupyterhub==5.4.3
	jupyter_kernel_test==0.7.0 nbformat==5.11.1 nbclient==0.11.0 jupytext==1.19.1 nbgrader==0.9.5)
tools=${SAMUEL_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/samuel-tools}
prefix=$tools/jupyter

# Succeeds if the folder $1 has Jupyter, and beside it a Python with every package at its version.
is_complete() {
	[[ -x $1/jupyter && -x $1/python ]] && "$1/python" - "${packages[@]}" 2>/dev/null <<-'END'
		import sys
		from importlib.metadata import version
		sys.exit(any(version(name) != wanted for name, wanted in (pin.split("==") for pin in sys.argv[1:])))
	END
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
