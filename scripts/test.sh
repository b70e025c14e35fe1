#!/usr/bin/env bash
# Sets up what the tests need and runs them.
#
#   scripts/test.sh                          the quick tests
#   scripts/test.sh --all                    also long matches, browsers, the hub and installations
#   scripts/test.sh -run Audit ./engine/...  other arguments go to "go test", in place of ./...
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

short=true
arguments=()
for argument; do
	if [[ $argument == --all ]]; then short=false; else arguments+=("$argument"); fi
done

if tools=$(scripts/setup.sh); then
	export PATH="$tools:$PATH"
elif [[ -n ${CI:-} ]] || ! command -v go >/dev/null; then
	exit 1
else
	echo "The tests that need Jupyter will be skipped." >&2
fi
if ! $short && ! command -v chromium chromium-browser google-chrome >/dev/null; then
	echo "Chromium is not on PATH, so the browser tests cannot run: install your system's chromium package." >&2
fi
if ! $short && [[ ! -d .ci/node_modules/axe-core ]] && ! npm ci --prefix .ci --no-audit --no-fund --loglevel error; then
	echo "axe-core could not be installed, so the pages' accessibility cannot be tested: that takes npm and a network." >&2
fi

go test -timeout 1h -short="$short" "${arguments[@]:-./...}"
if $short; then
	echo "Long matches, browsers, the hub and installations were skipped: scripts/test.sh --all runs them." >&2
fi
