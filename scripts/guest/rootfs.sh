#!/usr/bin/env bash
# rootfs.sh RELEASE SOURCES PACKAGES OUT: a small arm64 Debian as OUT/root.tar. Run as root.
set -euo pipefail
release=$1 sources=$2 packages=$3 out=$4

# with_arm64 COMMAND... runs a command that may start arm64 programs. Where the
# machine cannot, a private user namespace gets its own binfmt_misc (Linux 6.7
# or later), so that nothing is registered machine-wide.
with_arm64() {
	if arch-test arm64 >/dev/null; then
		"$@"
		return
	fi
	# Only a process that starts after its IDs are mapped has root's powers: hence two shells.
	# shellcheck disable=SC2016
	unshare --user --mount sh -c 'until grep -q . /proc/self/gid_map; do sleep 0.1; done; exec "$@"' sh \
		sh -ec 'mount -t binfmt_misc none /proc/sys/fs/binfmt_misc
      cat /usr/lib/binfmt.d/qemu-aarch64.conf >/proc/sys/fs/binfmt_misc/register
      exec "$@"' sh "$@" &
	local child=$!
	while [ "/proc/$child/ns/user" -ef /proc/self/ns/user ]; do sleep 0.1; done
	echo '0 0 65536' >"/proc/$child/uid_map"
	echo '0 0 65536' >"/proc/$child/gid_map"
	wait "$child"
}

with_arm64 mmdebstrap --quiet --mode=root --arch=arm64 --variant=apt --include="$packages" \
	--dpkgopt='path-exclude=/usr/share/man/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
	"$release" "$out/root.tar" "$sources"
