# shellcheck shell=bash
# Wrong usage ends with status 2, as it does in picab itself.

die_usage() {
	printf '%s: %s. See --help.\n' "${0##*/}" "$1" >&2
	exit 2
}

# need_value "$@" stops unless the option in $1 is followed by a value.
need_value() {
	case ${2-} in
	'' | --*) die_usage "$1 needs a value" ;;
	esac
}
