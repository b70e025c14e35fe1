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
mkdir -p "$1" "$2/scripts"
bin=$(cd "$1" && pwd)
lessons=$(cd "$2" && pwd)
cd "$(dirname "${BASH_SOURCE[0]}")/.."

CGO_ENABLED=0 go build -o "$bin/samuel" .

# The image has GoNB already, so there is nothing to download.
GOPROXY=off "$bin/samuel" kernel install

cp -R notebooks/es notebooks/en "$lessons"
for examples in scripts/*/; do
	[[ $examples != scripts/hub/ ]] || continue # the server's settings are not for students
	cp -R "${examples%/}" "$lessons/scripts"
done
