#!/usr/bin/env bash
# Installs picab on a Raspberry Pi over SSH. What runs on the Pi is in pi/.
set -euo pipefail
# shellcheck source=scripts/lib/common.sh
. "$(dirname "$0")/lib/common.sh"
for part in arguments cache options remote preflight apt compile deb; do
	# shellcheck source=/dev/null
	. "$PICAB_ROOT/scripts/lib/$part.sh"
done

LOG_LINES=200

show_status() {
	check_installed
	echo "Version:     $(fact version)"
	echo "Service:     $(fact ActiveState), restarted $(fact NRestarts) times"
	[ -z "$(fact StatusText)" ] || echo "Doing:       $(fact StatusText)"
	[ -z "$(fact previous)" ] || echo "Previous:    $(fact previous)"
	if [ -n "$(fact job)" ]; then
		echo "Last change: still under way"
	elif [ -n "$(fact outcome)" ]; then
		echo "Last change: $(fact outcome)"
	fi
	echo "System:      $(fact name), $(fact arch), $(($(fact free_kib) / 1024)) MiB free"
	[ "$(fact ActiveState)" = active ] || die "picab is not running." "See why with --logs."
}

show_logs() {
	# uniq skips the time and the host: one line repeated, such as ALSA's for an underrun, must not hide the rest.
	local command="journalctl --no-pager -u picab -u picab-recover | uniq -f 4 | tail -n $LOG_LINES"
	if [ -n "$(fact journal)" ]; then remote "$command" </dev/null; else remote_as_root "$command"; fi
}

build_for_pi() {
	local arch
	arch=$(fact arch)
	need_build_tools "$arch"
	if [ -n "$(debian_sources bookworm)" ]; then bookworm_sysroot "$arch"; else pi_sysroot "$arch"; fi
	build_package "$arch" "$(source_version)" "$WORK" "$1"
}

run_installer() {
	local stage=$WORK/stage
	mkdir "$stage"
	cp "$PICAB_ROOT"/scripts/pi/*.sh "$PICAB_ROOT/systemd/picab-recover.service" "$stage/"
	case $ACTION in
	deploy) if [ -n "$PACKAGE" ]; then cp "$PACKAGE" "$stage/picab.deb"; else build_for_pi "$stage/picab.deb"; fi ;;
	restore) cp "$ARCHIVE" "$stage/backup.tar" ;;
	esac
	[ -z "$CONFIG" ] || cp "$CONFIG" "$stage/picab.toml"
	upload "$stage"
	remote_as_root "bash $UPLOAD/installer.sh $ACTION $BOOT"
	if [ "$ACTION" = backup ]; then
		download backup.tar.gz "$ARCHIVE"
		say "Saved scores and settings as $ARCHIVE"
	fi
}

parse_options "$@"
# Not under TMPDIR: on a Mac that is too long for a socket's name.
WORK=$(mktemp -d /tmp/picab.XXXXXXXX)
trap 'disconnect; rm -rf "$WORK"' EXIT
connect
gather_facts
preflight
case $ACTION in
status) show_status ;;
logs) show_logs ;;
*) run_installer ;;
esac
