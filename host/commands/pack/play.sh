#!/bin/sh
# Starts the game. It takes the options of `tenon run`: see --help.
here=$(readlink -f -- "$0")
here=${here%/*}

# A line for each copy of a spare library, here or on this machine: its name, version and place.
# The version is in the name of the file that a library's link leads to.
copies() {
  sed 's/$/ packed/' "$here/lib/spare/versions"
  for link in $(ldconfig -p 2>/dev/null | grep '(libc6,[^ )]*64' | cut -d '>' -f 2); do
    [ -d "$here/lib/spare/${link##*/}" ] && [ -e "$link" ] && set -- "$@" "$link"
  done
  readlink -f "$@" 2>/dev/null | while read -r file; do
    echo "${1##*/} ${file##*/} system"
    shift
  done
}

# A spare is used only if this machine's copy is older or missing, since the graphics and sound
# drivers here may need a newer one than the game does. The loader reads $ORIGIN as bin/, which
# works even if this folder's name has a colon.
spares=$(
  export LC_ALL=C PATH="$PATH:/sbin:/usr/sbin"
  copies | sort -k1,1 -k2,2Vr -k3,3r | sort -su -k1,1 |
    sed -n 's|\(.*\) .* packed$|:$ORIGIN/../lib/spare/\1|p' | tr -d '\n'
)
export LD_LIBRARY_PATH="\$ORIGIN/../lib$spares${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"

exec "$here/bin/tenon" run "$here"/{configuration} "$@"
