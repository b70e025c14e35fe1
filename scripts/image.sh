#!/usr/bin/env bash
# The steps of the Dockerfile: builds samuel into the folder BIN, registers its
# kernels with Jupyter, and lays out the lessons in the folder LESSONS.
#
#   scripts/image.sh BIN LESSONS
set -euo pipefail

if (($# != 2)); then
	echo "usage: $0 BIN LESSONS" >&2
	exit 2
fi
mkdir -p "$1" "$2"
bin=$(cd "$1" && pwd)
lessons=$(cd "$2" && pwd)
cd "$(dirname "${BASH_SOURCE[0]}")/.."

CGO_ENABLED=0 go build -trimpath -o "$bin/samuel" .

# The image has GoNB already, so there is nothing to download.
GOPROXY=off "$bin/samuel" kernel install
"$bin/samuel" lesson copy --dir "$lessons"
