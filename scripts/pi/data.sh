# shellcheck shell=bash
# Copies of the data folder. It may be a mount point, so its contents move and it never does.

copy_data() {
	mkdir -m 700 "$1"
	[ ! -d "$DATA" ] || cp -a "$DATA/." "$1/"
}

# replace_data DIR can be repeated after a power cut, as long as DIR is kept.
replace_data() {
	mkdir -p "$DATA"
	find "$DATA" -mindepth 1 -maxdepth 1 ! -name lost+found -exec rm -rf {} +
	cp -a "$1/." "$DATA/"
	if getent passwd picab >/dev/null; then chown -R picab: "$DATA"; fi
	sync
}

install_settings() {
	install -d -o picab -g picab -m 750 "$DATA"
	install -o picab -g picab -m 644 "$1" "$DATA/picab.toml"
}

# write_backup FILE leaves the cabinet running. Saves are atomic, so a copy in
# which tar saw nothing change is a good one.
write_backup() {
	for _ in 1 2 3; do
		(cd "$DATA/.." && find picab/ -name lost+found -prune -o \( -type f -o -type d \) -print0 |
			tar -cz --null --no-recursion --hard-dereference -T -) >"$1" && return
		sleep 1
	done
	die "The data folder could not be copied." "Try again when nobody is playing."
}
