#!/usr/bin/env bash
# Builds the release archives, and their SHA256SUMS, in the folder OUT (default dist).
# Each system has two: the teacher's, and the students', which holds no solution.
#
#   scripts/release.sh [OUT [SYSTEM/ARCHITECTURE...]]
#
# The version is $SAMUEL_VERSION, or else what git calls the commit. The same
# commit, version and tools give the same bytes.
#
# The teacher's program carries JupyterLite and the kernel for the browser. Getting
# them takes pip or conda, and a network. With SAMUEL_KIT=none they are left out.
set -euo pipefail
export LC_ALL=C TZ=UTC
umask 022

known=({linux,darwin,windows}/{amd64,arm64})
out=${1:-dist}
targets=("${@:2}")
((${#targets[@]})) || targets=("${known[@]}")

fail() {
	echo "release.sh: $1" >&2
	exit "${2:-1}"
}

[[ $out != -* ]] || fail "usage: scripts/release.sh [OUT [SYSTEM/ARCHITECTURE...]]" 2
[[ " ${known[*]} " != *" $out "* ]] || fail "name the folder first, as in: scripts/release.sh dist $out" 2
programs=(go git gzip)
for target in "${targets[@]}"; do
	[[ " ${known[*]} " == *" $target "* ]] || fail "there is no target \"$target\": choose from ${known[*]}" 2
	[[ $target != windows/* ]] || programs+=(zip)
done
for program in "${programs[@]}"; do
	command -v "$program" >/dev/null || fail "$program is not on PATH: install it and run this again"
done
tar=$(command -v gtar || command -v tar) || true
[[ $("$tar" --version 2>/dev/null) == *GNU* ]] || fail "GNU tar is not on PATH, as tar or gtar"
checksum=(sha256sum)
command -v sha256sum >/dev/null || checksum=(shasum -a 256)
command -v "${checksum[0]}" >/dev/null || fail "neither sha256sum nor shasum is on PATH"

[[ $out == /* ]] || out=$PWD/$out
cd "$(dirname "${BASH_SOURCE[0]}")/.."
committed=$(git log -1 --format=%cd --date=format-local:%Y%m%d%H%M.%S) || fail "this takes a git clone, and $PWD is not one"
version=${SAMUEL_VERSION:-$(git describe --tags --always --dirty)}
[[ $version =~ ^[A-Za-z0-9][A-Za-z0-9.+_-]*$ ]] || fail "the version \"$version\" cannot be part of a file name: set SAMUEL_VERSION to one like v1.0.0" 2

# Archives are made out of sight and then renamed, so that Ctrl-C leaves no half of one.
mkdir -p "$out"
stage=$(mktemp -d "$out/.release-XXXXXX")
trap 'rm -rf "$stage"' EXIT

# Prints under the title $1 the licence files in the folder $2.
notice() {
	local file found=
	for file in "$2"/{LICENSE,LICENCE,COPYING,NOTICE,PATENTS}*; do
		[[ -f $file ]] || continue
		printf '\n======== %s: %s ========\n\n' "$1" "${file##*/}"
		cat "$file"
		found=yes
	done
	[[ $found ]] || fail "$1 has no licence file in $2"
}

# Prints the notices of all that the program for $GOOS and $GOARCH is made from.
notices() {
	local module folder
	echo "The samuel program includes the following work, under the terms given with each."
	notice "The Go standard library and runtime" "$(go env GOROOT)"
	notice "Data from Pokémon Showdown" engine/pokemon/dex/data
	go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}' . | sort -u |
		while read -r module folder; do notice "$module" "$folder"; done
}

# Fills the folder $1 with the program, built with the tags $2, and what is read beside it.
assemble() {
	local file flags=(-tags "$2")
	[[ $2 || ! $kit ]] || flags+=(-overlay "$kit/overlay.json")
	go build "${flags[@]}" -trimpath -buildvcs=false -o "$1/samuel$(go env GOEXE)" \
		-ldflags "-s -w -X $(go list -m)/kernelext/cli.stampedVersion=$version" .
	notices >"$1/NOTICES.txt"
	[[ $2 || ! $kit ]] || cat "$kit/NOTICES.txt" >>"$1/NOTICES.txt"
	git ls-files -z LICENSE CHANGELOG.md 'README*.md' docs 'scripts/*/*' | while IFS= read -r -d '' file; do
		mkdir -p "$1/$(dirname "$file")"
		cp "$file" "$1/$file"
	done
	find "$1" -exec touch -t "$committed" {} +
}

# Packs the folder $1 of the stage, and adds it to the archives.
pack() {
	if [[ $GOOS == windows ]]; then
		archives+=("$1.zip")
		(cd "$stage" && find "$1" | sort | zip -q -X "$1.zip" -@)
	else
		archives+=("$1.tar.gz")
		(cd "$stage" && "$tar" --create --format=ustar --sort=name --owner=0 --group=0 --numeric-owner "$1" | gzip -n >"$1.tar.gz")
	fi
}

# One kit serves every system. It gets a new home, so that no module from an older Go is reused.
kit=
if [[ ${SAMUEL_KIT:-} != none ]]; then
	kit=$stage/kit
	packkit=kernelext/internal/install/packkit
	mkdir "$kit"
	SAMUEL_HOME=$kit/home GOOS='' GOARCH='' CGO_ENABLED=0 GOWORK=off go run -trimpath "./$packkit" "$kit" ||
		fail "JupyterLite and the kernel for the browser could not be got"
	printf '{"Replace": {"%s": "%s"}}\n' "$packkit/kit.zip" "$(printf %s "$kit/kit.zip" | sed 's/["\]/\\&/g')" >"$kit/overlay.json"
fi

archives=()
for target in "${targets[@]}"; do
	export GOOS=${target%/*} GOARCH=${target#*/} CGO_ENABLED=0 GOAMD64=v1 GOARM64=v8.0 GOWORK=off
	for tags in "" students; do
		name=samuel-$version-$GOOS-$GOARCH${tags:+-$tags}
		[[ ! -d $stage/$name ]] || continue # named twice
		echo "Building $name" >&2
		assemble "$stage/$name" "$tags"
		pack "$name"
	done
done

(cd "$stage" && "${checksum[@]}" "${archives[@]}" >SHA256SUMS && mv -f "${archives[@]}" SHA256SUMS "$out")
for archive in "${archives[@]}"; do echo "$out/$archive"; done
