# shellcheck shell=bash
# Hides the boot messages. What was added is recorded, so that undoing it keeps the owner's later edits.

QUIET_WORDS=(quiet loglevel=3 logo.nologo vt.global_cursor_default=0 systemd.show_status=false)
SPLASH_MARK='# picab quiet boot'

# rewrite_boot_file FILE reads the new contents. A half-written cmdline.txt would not boot.
rewrite_boot_file() {
	cat >"$1.new"
	sync "$1.new"
	mv "$1.new" "$1"
	sync "$(dirname "$1")"
}

# quiet_boot_on BOOT_DIR RECORD
quiet_boot_on() {
	local cmdline=$1/cmdline.txt config=$1/config.txt record=$2 line word added=()
	line=$(head -n 1 "$cmdline" | tr -d '\r')
	for word in "${QUIET_WORDS[@]}"; do
		[[ " $line " == *" ${word%%=*}"[\ =]* ]] || added+=("$word")
	done
	if [ ${#added[@]} -gt 0 ]; then
		[ -e "$cmdline.before-picab" ] || cp "$cmdline" "$cmdline.before-picab"
		printf '%s\n' "${added[@]}" >>"$record"
		sync "$record"
		echo "$line ${added[*]}" | rewrite_boot_file "$cmdline"
	fi
	if [ -f "$config" ] && ! grep -q -e '^disable_splash=' -e "^$SPLASH_MARK" "$config"; then
		# awk ends an unfinished last line.
		{ awk 1 "$config" && printf '%s\n' "$SPLASH_MARK" '[all]' disable_splash=1; } | rewrite_boot_file "$config"
	fi
}

# quiet_boot_off BOOT_DIR RECORD
quiet_boot_off() {
	local cmdline=$1/cmdline.txt config=$1/config.txt record=$2 line word
	if [ -f "$record" ]; then
		line=" $(head -n 1 "$cmdline" | tr -d '\r') "
		while read -r word; do line=${line/" $word "/ }; done <"$record"
		line=${line# }
		echo "${line% }" | rewrite_boot_file "$cmdline"
		rm -f "$record" "$cmdline.before-picab"
	fi
	if grep -qs "^$SPLASH_MARK" "$config"; then
		# Lines that the owner has added below ours rely on our [all], so then it stays.
		sed -e "/^$SPLASH_MARK/,/^disable_splash=/{ /^$SPLASH_MARK/d; /^disable_splash=/d; /^\[all\]/{N; \$d; s/\n.*//; }; }" \
			"$config" | rewrite_boot_file "$config"
	fi
}
