#!/bin/sh
# Starts the game. It takes the options of `tenon run`: see --help.
here=$(readlink -f -- "$0")
here=${here%/*}

# A line for each copy of a spare library, here or on this machine: its name, version and place.
copies() {
  sed 's/$/ packed/' "$here/lib/spare/versions"
  for file in $(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null | sed -n 's/.*(libc6,[^ )]*64.* => //p'); do
    [ -d "$here/lib/spare/${file##*/}" ] || continue
    for version in "$file" "$file".[0-9]*; do
      [ -e "$version" ] && echo "${file##*/} ${version##*/} system"
    done
  done
}

# A spare is used only if this machine's copy is older or missing, since the graphics and sound
# drivers here may need a newer one than the game does. The loader reads $ORIGIN as bin/, which
# works even if this folder's name has a colon.
spares=$(copies | LC_ALL=C sort -k1,1 -k2,2Vr -k3,3r | LC_ALL=C sort -su -k1,1 |
  sed -n 's|\(.*\) .* packed$|:$ORIGIN/../lib/spare/\1|p' | tr -d '\n')
export LD_LIBRARY_PATH="\$ORIGIN/../lib$spares${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"

exec "$here/bin/tenon" run "$here"/{configuration} "$@"
