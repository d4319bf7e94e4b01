# shellcheck shell=bash
# Checksums, and results that are kept under the checksum of their recipe.

# digest ALGORITHM prints the md5 or sha256 sum of standard input. A Mac has openssl instead of coreutils.
digest() {
	if have "$1sum"; then "$1sum"; else openssl dgst "-$1" -r; fi | cut -d' ' -f1
}

short_hash() { digest sha256 | cut -c1-12; }

# cached DIR COMMAND... runs COMMAND with a new folder as its last argument, unless
# DIR exists. The folder becomes DIR only on success, so no half result is reused.
cached() {
	local dir=$1
	shift
	[ ! -d "$dir" ] || return 0
	rm -rf "$dir.partial"
	mkdir -p "$dir.partial"
	"$@" "$dir.partial"
	mv "$dir.partial" "$dir"
}
