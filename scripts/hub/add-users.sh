#!/usr/bin/env bash
# Makes a Linux account for each name in FILE (one a line), and prints each with
# its new password. An account that exists is left exactly as it is. Run it as root.
#
#   scripts/hub/add-users.sh students|teachers FILE
set -euo pipefail
export LC_ALL=C

if (($# != 2)) || [[ $1 != students && $1 != teachers || ! -r $2 ]]; then
	echo "usage: $0 students|teachers FILE" >&2
	exit 2
fi
group=samuel-$1

# The whole list is checked first, so that a mistake in it makes no account.
names=()
while read -r name || [[ -n $name ]]; do
	name=${name#$'\xef\xbb\xbf'} # Notepad's marks
	name=${name%$'\r'}
	[[ -n $name ]] || continue
	if [[ ! $name =~ ^[a-z][a-z0-9-]{0,23}$ ]]; then
		echo "\"$name\" cannot be an account: use up to 24 of a-z, 0-9 and -, starting with a letter." >&2
		exit 2
	fi
	names+=("$name")
done <"$2"

groupadd --force samuel-students
groupadd --force samuel-teachers
for name in "${names[@]}"; do
	if getent passwd "$name" >/dev/null; then
		echo "$name exists already, and was not changed. To let that account in: usermod -aG $group $name" >&2
		continue
	fi
	# No characters that look alike on paper.
	password=$(head -c 1024 /dev/urandom | tr -dc 'a-hjkmnp-z2-9')
	password=${password:0:4}-${password:4:4}-${password:8:4}
	useradd --create-home --key HOME_MODE=0700 --shell /bin/bash --groups "$group" "$name"
	chpasswd <<<"$name:$password"
	printf '%s\t%s\n' "$name" "$password"
done
