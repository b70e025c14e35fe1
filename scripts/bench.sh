#!/usr/bin/env bash
# Repeats the benchmarks behind the figures in docs/, one at a time.
#
#   scripts/bench.sh               all but Techniques, which takes an hour
#   scripts/bench.sh Cells Perft   those whose names contain one of these
#
# A benchmark that lacks its peer or its data is skipped, and says why.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

if (($#)); then
	pattern=$(IFS='|' && echo "$*")
	choice=(-bench "$pattern")
else
	pattern=.
	choice=(-bench . -skip Techniques)
fi

# Only the packages that have a chosen benchmark are worth linking.
packages=()
while IFS= read -r folder; do
	packages+=("./$folder")
done < <(grep -rE --include '*_test.go' -o '^func Benchmark[A-Za-z0-9]+' engine kernelext |
	grep -E ":func Benchmark.*($pattern)" | sed 's|/[^/]*$||' | sort -u)
if ((${#packages[@]} == 0)); then
	echo "No benchmark is named $*. docs/benchmarks.md lists them." >&2
	exit 2
fi

if tools=$(scripts/setup.sh); then
	export PATH="$tools:$PATH"
else
	echo "The benchmarks that need Jupyter will be skipped." >&2
fi

# Without -v a skipped benchmark is silent; with it, each name also gets a line of its own.
go test -v -p 1 -timeout 3h -run '^$' "${choice[@]}" "${packages[@]}" | grep --line-buffered -vE '^(Benchmark[^[:space:]]*|PASS)$'
