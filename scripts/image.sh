#!/usr/bin/env bash
# The two stages of the Dockerfile.
#
#   scripts/image.sh build BIN             builds the students' samuel into the folder BIN
#   scripts/image.sh install BIN LESSONS   registers its kernels, and lays out the lessons
set -euo pipefail

case "${1:-} $#" in
"build 2")
	mkdir -p "$2"
	bin=$(cd "$2" && pwd)
	cd "$(dirname "${BASH_SOURCE[0]}")/.."
	CGO_ENABLED=0 go build -tags students -trimpath -o "$bin/samuel" .
	;;
"install 3")
	# The image has GoNB already, so there is nothing to download.
	GOPROXY=off "$2/samuel" kernel install
	"$2/samuel" lesson copy --dir "$3"
	;;
*)
	echo "usage: $0 build BIN | install BIN LESSONS" >&2
	exit 2
	;;
esac
